import { z } from 'zod';
import { defineTool, type ToolContext } from '../agent/tool.ts';
import { writeHookFormat } from './hook-formats/files.ts';
import { pathField } from './shared/fields.ts';
import { applyChange, diffOf, type FileChange } from './shared/file-change.ts';
import { checkNotDirectory, locate } from './shared/locate.ts';
import { checkHasBeenRead, checkUnchangedSinceRead } from './shared/read-tracking.ts';
import { loadText, trimTrailingSpaces } from './shared/text-file.ts';

const schema = z.strictObject({
  file_path: pathField.describe('The path of the file. Missing folders are created'),
  content: z.string().describe('The whole text of the file'),
});

export const write = defineTool({
  name: 'Write',
  description:
    'Creates a file, or replaces everything in one that you have read. To change part of a ' +
    'file, use Edit.',
  category: 'file',
  readOnly: false,
  input: schema,
  shorthand: (file_path) => ({ file_path }),
  access: ({ file_path }) => ({ kind: 'edit', path: file_path }),
  hookFormat: writeHookFormat,
  validate: planWrite,
  preview: (input, context) => diffOf(planWrite(input, context)),
  run: (input, context) => applyChange(planWrite(input, context), context),
});

function planWrite(
  { file_path, content }: z.infer<typeof schema>,
  context: ToolContext,
): FileChange {
  const { path, stat } = locate(file_path, context);
  const after = trimTrailingSpaces(path, content);
  if (!stat) return { path, after };

  checkNotDirectory({ path, stat });
  checkHasBeenRead(path, context);
  checkUnchangedSinceRead(path, context);
  return { path, before: loadText(context.workspace.files, path), after };
}
