import { withFooter, type ToolResult } from '../../agent/result.ts';
import { counted } from '../../text/counted.ts';
import { startOf } from '../../text/cut.ts';
import type { Files } from '../../workspace/files.ts';
import { SAVED_OUTPUT_DIRECTORY } from '../../workspace/paths.ts';

const PREVIEW_CHARACTERS = 2000;

/** Saves an output of more than `maxCharacters` to a file, and returns only its start. */
export function saveIfLong(result: ToolResult, maxCharacters: number, files: Files): ToolResult {
  const { output, summary } = result;
  if (output.length <= maxCharacters) return result;

  files.mkdir(SAVED_OUTPUT_DIRECTORY, { parents: true });
  let number = 1;
  while (files.lstat(savedPath(number))) number++;
  files.write(savedPath(number), `${output}\n`);

  const size = counted(output.length, 'character');
  return {
    ...withFooter(result, `[Only the start is shown. All ${size} are in ${savedPath(number)}]`),
    output: startOf(output, PREVIEW_CHARACTERS),
    more: true,
    summary: `${summary}, saved to a file`,
  };
}

const savedPath = (number: number) => `${SAVED_OUTPUT_DIRECTORY}/${number}.txt`;
