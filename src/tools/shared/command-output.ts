import type { ToolResult } from '../../agent/result.ts';
import { counted } from '../../text/counted.ts';
import type { Exit } from '../../workspace/exit.ts';
import type { Files } from '../../workspace/files.ts';
import { saveIfLong } from './long-output.ts';

const MAX_CHARACTERS = 30_000;
const KEPT_AT_EACH_END = 5000;

/** A command's output as the model gets it: whole, or if long, the start of a saved file. */
export function commandOutput(exit: Exit, files: Files): ToolResult {
  const output = printed(exit).replace(/^\s*\n/, '');
  if (!output) return { output, footer: '(no output)', summary: 'no output' };
  const summary = counted(output.split('\n').length, 'line');
  return saveIfLong({ output, summary }, MAX_CHARACTERS, files);
}

/** A failed command's output is not saved: if long, it loses its middle. */
export function failureOutput(exit: Exit): ToolResult {
  const { exitCode } = exit;
  const text = printed(exit);
  const excess = text.length - 2 * KEPT_AT_EACH_END;
  const gap = `\n[${counted(excess, 'character')} left out]\n`;
  const output =
    excess > 0 ? text.slice(0, KEPT_AT_EACH_END) + gap + text.slice(-KEPT_AT_EACH_END) : text;
  return { output, exitCode, header: `Exit code ${exitCode}`, summary: `exit ${exitCode}` };
}

function printed({ stdout, stderr }: Exit): string {
  return (stdout + stderr).trimEnd();
}
