import type { Files } from '../../../workspace/files.ts';
import type { Exit } from '../../../workspace/program.ts';
import type { ToolResult } from '../../result.ts';
import { counted } from '../../wording.ts';

const MOST_CHARACTERS = 30_000;
const PREVIEW_CHARACTERS = 2000;
export const SAVED_OUTPUT_DIRECTORY = '/tmp/tool-output';

/** A command's output as the model gets it: whole, or if long, the start of a saved file. */
export function commandOutput({ stdout, stderr }: Exit, files: Files): ToolResult {
  const output = [stdout, stderr]
    .map((text) => text.trimEnd())
    .filter(Boolean)
    .join('\n');
  if (!output) return { output, footer: '(no output)', summary: 'no output' };
  const summary = counted(output.split('\n').length, 'line');
  if (output.length <= MOST_CHARACTERS) return { output, summary };

  files.mkdir(SAVED_OUTPUT_DIRECTORY, { parents: true });
  const path = `${SAVED_OUTPUT_DIRECTORY}/${files.list(SAVED_OUTPUT_DIRECTORY).length + 1}.txt`;
  files.write(path, `${output}\n`);
  return {
    output: output.slice(0, PREVIEW_CHARACTERS),
    footer: `[Only the start is shown. All ${counted(output.length, 'character')} are in ${path}]`,
    more: true,
    summary: `${summary}, saved to a file`,
  };
}

export function describeEnd({
  id,
  command,
  exit,
}: {
  id: string;
  command: string;
  exit: Exit;
}): string {
  return `Background job ${id} (${command}) ended with exit code ${exit.exitCode}. TaskOutput has its output.`;
}
