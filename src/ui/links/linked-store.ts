// A link's attempt opens in a sandbox of its own. Its runs and drafts are stored under the link's
// name, so nothing that is done there can reach the reader's own work, or count as their progress.
import type { Update } from '../../course/exercise-session.ts';
import type { Outline } from '../../course/exercise/outline.ts';
import { SCOPES, SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import { idOf } from '../../storage/link/fragment.ts';
import { copyName } from '../../storage/link/names.ts';
import type { ExerciseLink } from '../../storage/link/schema.ts';
import { draftName, MESSAGE_DRAFT } from '../sandbox/drafts.ts';
import { SandboxStore } from '../sandbox/store.ts';
import type { View } from '../sandbox/view.ts';

export function openCopy(outline: Outline, first: Update, link: ExerciseLink): SandboxStore {
  const { variant, script } = link;
  const drafts = script
    ? { [draftName({ variant, driver: 'scripted' }, MESSAGE_DRAFT)]: script }
    : {};
  const name = copyName(outline.id, idOf(link));
  // The reader's build from the lesson before would take the place of the link's files.
  const copy = new SandboxStore({ ...outline, continues: undefined }, first, {
    name,
    link,
    drafts,
  });
  copy.set({ view: viewOf(link), restoring: true });
  return copy;
}

/** Shows the first file that the link brings. */
function viewOf({ files: [file] }: ExerciseLink): View {
  if (!file) return {};
  const scope = SCOPES.find((scope) => SETTINGS_FILES[scope] === file.path);
  return { tab: scope ? 'settings' : 'files', scope, file: file.path };
}

/** Puts the copy's run and its unsent script in place of the reader's own, which are kept. */
export async function adoptCopy(copy: SandboxStore, own: SandboxStore): Promise<void> {
  copy.pause();
  await copy.syncAndFlush();
  const { runId, journal } = copy.state;
  await own.act({ type: 'adopt', run: { ...runId, journal } });
  const name = draftName(runId, MESSAGE_DRAFT);
  const unsent = copy.drafts.value[name];
  if (unsent && !own.state.problem) own.drafts.replace({ [name]: unsent }, 'link');
}
