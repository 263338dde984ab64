// The permission engine, for a figure that judges shell commands as the reader types. judge.ts would
// bring every tool and the whole shell with it, so this takes only the engine and the shell's parser.
import type { Decision } from '../../permissions/decision.ts';
import { mergeSettings } from '../../permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../../permissions/without-workspace.ts';
import { HOME } from '../../workspace/paths.ts';

const ROOT = `${HOME}/learnpath`;

/** Judges a Bash call under the contents of .claude/settings.json. */
export function judgeCommand(command: string, contents: object): Decision {
  const settings = mergeSettings({ project: JSON.stringify(contents) });
  return decideWithoutWorkspace(
    { tool: 'Bash', input: { command }, access: { kind: 'command', command } },
    settings,
    { root: ROOT },
  );
}
