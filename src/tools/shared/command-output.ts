import type { ToolResult } from '../../agent/result.ts';
import { counted } from '../../text/counted.ts';
import { endOf, startOf } from '../../text/cut.ts';
import type { Exit } from '../../workspace/exit.ts';
import type { Files } from '../../workspace/files.ts';
import { saveIfLong } from './long-output.ts';

const MAX_CHARACTERS = 30_000;
const KEPT_AT_EACH_END = 5000;

/** Returns a command's output. A long one is saved to a file, and the model gets only its start. */
export function commandOutput(exit: Exit, files: Files): ToolResult {
  const output = printed(exit).replace(/^\s*\n/, '');
  if (!output) return { output, footer: '(no output)', summary: 'no output' };
  const summary = counted(output.split('\n').length, 'line');
  return saveIfLong({ output, summary }, MAX_CHARACTERS, files);
}

/** Returns a failed command's output. A long one is not saved, and its middle is cut out. */
export function failureOutput(exit: Exit): ToolResult {
  const { exitCode } = exit;
  const text = printed(exit);
  const output = text.length > 2 * KEPT_AT_EACH_END ? withoutMiddle(text) : text;
  return { output, exitCode, header: `Exit code ${exitCode}`, summary: `exit ${exitCode}` };
}

function withoutMiddle(text: string): string {
  const [start, end] = [startOf(text, KEPT_AT_EACH_END), endOf(text, KEPT_AT_EACH_END)];
  const gap = counted(text.length - start.length - end.length, 'character');
  return `${start}\n[${gap} left out]\n${end}`;
}

function printed({ stdout, stderr }: Exit): string {
  return (stdout + stderr).trimEnd();
}
