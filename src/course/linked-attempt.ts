// Turns a run into a link, and a link into a run. A link holds what the learner set up, and nothing
// that the agent did, so its reader finds the run at its start and steps through it themselves.
import { SETTINGS_FILES } from '../permissions/settings/scopes.ts';
import { filesBeforeFirstResponse, learnerEdits } from '../runtime/carry-over.ts';
import { startingFilesOf } from '../runtime/journal.ts';
import { defaultConfig } from '../runtime/plan.ts';
import type { Action, RunId } from '../runtime/protocol.ts';
import type { Run } from '../runtime/run.ts';
import type { ExerciseLink } from '../storage/link/schema.ts';
import { displayPath, HOME, isWithin, resolvePath } from '../workspace/paths.ts';
import { changesBetween, textAt } from '../workspace/snapshot.ts';
import { scenarioOf, type Exercise } from './exercise/exercise.ts';

export type LinkedAttempt = Omit<ExerciseLink, 'kind' | 'exercise'>;

export function attemptIn(run: Run, { variant, driver }: RunId, exercise: Exercise): LinkedAttempt {
  const scenario = scenarioOf(exercise, variant);
  const { config, events } = run.journal;
  const defaults = defaultConfig(scenario);
  const ifChanged = <Value>(value: Value, original: Value) =>
    JSON.stringify(value) === JSON.stringify(original) ? undefined : value;
  // Only the playground has no first message: there, the learner's messages are the script.
  const takesScript = driver === 'scripted' && !scenario.prompt;
  const messages = events.flatMap((event) =>
    event.type === 'prompt' && !event.agent ? event.text : [],
  );
  return {
    variant,
    driver: driver === 'live' ? undefined : driver,
    files: filesToShare(run, exercise),
    mode: exercise.modeSwitch ? ifChanged(run.permissions.mode, scenario.mode) : undefined,
    prompt: scenario.promptEditable ? ifChanged(config.prompt, defaults.prompt) : undefined,
    system: ifChanged(config.system, defaults.system),
    tools: ifChanged(config.tools, defaults.tools),
    script: takesScript ? messages.join('\n') : undefined,
  };
}

/** The actions that start the current variant over as the link has it. None of them runs a call. */
export function actionsFor(link: ExerciseLink, exercise: Exercise): Action[] {
  const { variant, files, mode, prompt, system, tools } = link;
  // Any file could be a hook's script, so hooks are held whenever the link brings one.
  const actions: Action[] = [{ type: 'load', holdHooks: files.length > 0 }];
  if (exercise.tabs.includes('tools') && (system ?? tools) !== undefined)
    actions.push({ type: 'restart', system, tools });
  if (scenarioOf(exercise, variant).promptEditable && prompt)
    actions.push({ type: 'rerun', prompt });
  if (exercise.modeSwitch && mode) actions.push({ type: 'mode', mode });
  return [...actions, ...files.map((file): Action => ({ type: 'edit', ...file }))];
}

/** The text files that the learner changed, before the agent began or in the editor since. */
function filesToShare(run: Run, { goals }: Exercise): ExerciseLink['files'] {
  const { root } = run.plan;
  const starting = startingFilesOf(run.journal);
  const prepared = changesBetween(starting, filesBeforeFirstResponse(run.journal));
  const texts = new Map([...prepared.keys()].map((path) => [path, textAt(prepared, path)]));
  for (const [path, text] of learnerEdits(run)) texts.set(path, text);
  for (const [path, text] of texts) if (text === textAt(starting, path)) texts.delete(path);

  // In an open sandbox, settings may also have come with a project, or from "don't ask again".
  if (goals.length === 0) {
    const now = run.workspace.files.snapshot();
    for (const name of Object.values(SETTINGS_FILES))
      texts.set(resolvePath(root, name), textAt(now, resolvePath(root, name)));
  }
  return [...texts].flatMap(([path, text]) =>
    text === undefined || text.includes('\0') || path.includes('/.git/')
      ? []
      : { path: nameOf(path, root), text },
  );
}

const nameOf = (path: string, root: string) =>
  isWithin(HOME, path) && !isWithin(root, path)
    ? `~${path.slice(HOME.length)}`
    : displayPath(root, path);
