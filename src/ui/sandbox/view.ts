// What one browser tab is looking at in a sandbox. It outlasts a reload, but it is not shared, so
// that two tabs can show different files or variants.
import type { Tab } from '../../course/exercise/exercise.ts';
import type { Scope } from '../../permissions/settings/scopes.ts';
import type { RunId } from '../../runtime/protocol.ts';

export interface View {
  run?: RunId;
  tab?: Tab;
  /** The file that the learner opened, by its path in the project. */
  file?: string;
  scope?: Scope;
  help?: { open: boolean; hints: number; solution: boolean };
}

const keyOf = (exercise: string) => `dispatch-lab:view:${exercise}`;

export function readView(exercise: string): View {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(exercise)) ?? '{}');
  } catch {
    return {};
  }
}

export function writeView(exercise: string, view: View): void {
  try {
    sessionStorage.setItem(keyOf(exercise), JSON.stringify(view));
  } catch {
    // A view is not work, so where storage is blocked it simply lasts for one page.
  }
}
