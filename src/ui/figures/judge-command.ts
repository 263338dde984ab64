// The permission engine, for a figure that judges shell commands as the reader types. judge.ts would
// bring every tool and the whole shell with it, so this takes only the engine and the shell's parser.
import { decide } from '../../permissions/decide.ts';
import type { Decision } from '../../permissions/decision.ts';
import { effectiveMode, mergeSettings } from '../../permissions/settings/settings.ts';
import { parseShell } from '../../shell-syntax/parse.ts';
import { HOME } from '../../workspace/paths.ts';

const ROOT = `${HOME}/learnpath`;

/** Judges a Bash call under the contents of .claude/settings.json. */
export function judgeCommand(command: string, contents: object): Decision {
  const settings = mergeSettings({ project: JSON.stringify(contents) });
  return decide(
    { tool: 'Bash', input: { command }, access: { kind: 'command', command } },
    settings,
    { root: ROOT, home: HOME, cwd: ROOT, mode: effectiveMode(settings), parseShell },
  );
}
