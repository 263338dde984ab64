// There is one way to start a run: from its scenario, with some things carried over from an
// earlier run. Reset, "Run again", a new conversation, loading a project and switching the driver
// differ only in what they carry over, and this module says what that is for each.
import { SETTINGS_FILES } from '../permissions/scopes.ts';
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
      return {
        files: startingFilesOf(journal),
        workingFiles: policy.keepsFiles ? filesBeforeFirstResponse(journal) : undefined,
        config: { ...config, prompt, permissions: { ...config.permissions, mode } },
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

function filesBeforeFirstResponse(journal: Journal): Snapshot {
  const first = journal.events.findIndex(({ type }) => type === 'response');
  const checkpoints = journal.checkpoints.filter(
    ({ eventCount }) => first < 0 || eventCount <= first,
  );
  return filesOf({ ...journal, checkpoints });
}

/**
 * The text that the learner last typed into each file, whatever the agent did to it afterwards. A
 * file that the agent created is left out, or the script would find it in the way the second time.
 */
function learnerEdits({ journal, workspace }: Run): Map<string, string> {
  const settings = Object.values(SETTINGS_FILES).map((name) => resolvePath(workspace.root, name));
  const learnersOwn = new Set([...startingFilesOf(journal).keys(), ...settings]);
  const createdByAgent = new Set<string>();
  const edits = new Map<string, string>();
  for (const { edited, fileChanges } of journal.checkpoints) {
    if (!edited) {
      for (const path of fileChanges.keys()) if (!learnersOwn.has(path)) createdByAgent.add(path);
    } else if (!createdByAgent.has(edited)) {
      learnersOwn.add(edited);
      edits.set(edited, textAt(fileChanges, workspace.files.realpath(edited)) ?? '');
    }
  }
  return edits;
}
