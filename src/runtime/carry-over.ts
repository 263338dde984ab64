// There is one way to start a run: from its scenario, with some things carried over from an
// earlier run. Reset, "Run again", a new conversation, loading a project and switching the driver
// differ only in what they carry over, and this module says what that is for each.
import { SETTINGS_FILES } from '../permissions/settings/scopes.ts';
import { merge } from '../text/merge.ts';
import { resolvePath } from '../workspace/paths.ts';
import { textAt, type Snapshot } from '../workspace/snapshot.ts';
import { filesOf, startingFilesOf, type Journal, type RunConfig } from './journal.ts';
import type { StartOver } from './protocol.ts';
import type { Run } from './run.ts';

/** What a new run takes in place of its scenario's own. */
export interface CarryOver {
  config?: Partial<RunConfig>;
  /** The files that the run starts with, and that Reset may return to. */
  files?: Snapshot;
  /** The files as they are now. The difference becomes the run's first step. */
  workingFiles?: Snapshot;
  guesses?: Record<string, string>;
  /** The learner's edits, by path, to make again once the run has started. */
  edits?: Map<string, string>;
}

/** How much of what is in a sandbox belongs to the learner, and so outlives a run. */
export interface CarryOverPolicy {
  /** The files are the learner's work, so they follow into a new conversation or another driver. */
  keepsFiles: boolean;
  /** The learner may have brought the starting files, so Reset returns to those. */
  keepsStartingFiles: boolean;
  /** The learner chooses the permission mode, so "Run again" leaves it as it is. */
  keepsMode: boolean;
}

export function carryOverFor(action: StartOver, run: Run, policy: CarryOverPolicy): CarryOver {
  const { journal, workspace, permissions } = run;
  const { config } = journal;
  switch (action.type) {
    case 'reset':
      if (!policy.keepsStartingFiles) return {};
      return {
        files: startingFilesOf(journal),
        config: { permissions: config.permissions, topFolder: config.topFolder },
      };
    case 'rerun': {
      const { mode } = policy.keepsMode ? permissions : config.permissions;
      const prompt = action.prompt ?? config.prompt;
      const { hooksHeld } = permissions;
      return {
        files: startingFilesOf(journal),
        workingFiles: policy.keepsFiles ? filesBeforeFirstResponse(journal) : undefined,
        config: { ...config, prompt, permissions: { ...config.permissions, mode, hooksHeld } },
        guesses: journal.guesses,
        edits: learnerEdits(run),
      };
    }
    case 'restart': {
      const { system = config.system, tools = config.tools } = action;
      return {
        files: startingFilesOf(journal),
        workingFiles: policy.keepsFiles ? workspace.files.snapshot() : undefined,
        config: { ...config, system, tools, permissions },
      };
    }
    case 'load':
      return {
        files: action.files,
        config: { permissions: { hooksHeld: action.holdHooks }, topFolder: action.topFolder },
      };
  }
}

/** What goes with the learner's files when another driver takes them over. */
export function carryOverToDriver({ journal, workspace, permissions }: Run): CarryOver {
  return {
    files: startingFilesOf(journal),
    workingFiles: workspace.files.snapshot(),
    config: { tools: journal.config.tools, topFolder: journal.config.topFolder, permissions },
  };
}

export function filesBeforeFirstResponse(journal: Journal): Snapshot {
  const first = journal.events.findIndex(({ type }) => type === 'response');
  const checkpoints = journal.checkpoints.filter(
    ({ eventCount }) => first < 0 || eventCount <= first,
  );
  return filesOf({ ...journal, checkpoints });
}

/**
 * Each file that the learner typed into, with their changes and without the agent's, so that the
 * agent has its work to do again. If both changed the same line, the learner's text is kept whole. A
 * file that the agent created is left out, or the script would find it in the way the second time.
 */
export function learnerEdits({ journal, workspace }: Run): Map<string, string> {
  const starting = startingFilesOf(journal);
  const settings = Object.values(SETTINGS_FILES).map((name) => resolvePath(workspace.root, name));
  const learnersOwn = new Set([...starting.keys(), ...settings]);
  const createdByAgent = new Set<string>();
  const edits = new Map<string, string>();
  for (const [index, { edited, fileChanges }] of journal.checkpoints.entries()) {
    if (!edited) {
      for (const path of fileChanges.keys()) if (!learnersOwn.has(path)) createdByAgent.add(path);
    } else if (!createdByAgent.has(edited)) {
      learnersOwn.add(edited);
      const path = workspace.files.realpath(edited);
      const typed = textAt(fileChanges, path) ?? '';
      const withoutAgent = edits.get(edited) ?? textAt(starting, path);
      const shown = textBefore(journal, index, path);
      const merged = shown && withoutAgent && merge(shown, withoutAgent, typed);
      edits.set(edited, merged || typed);
    }
  }
  return edits;
}

function textBefore({ checkpoints }: Journal, index: number, path: string): string | undefined {
  const changed = checkpoints.slice(0, index).findLast(({ fileChanges }) => fileChanges.has(path));
  return changed && textAt(changed.fileChanges, path);
}
