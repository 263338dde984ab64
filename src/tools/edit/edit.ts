import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import { defineTool, type ToolContext } from '../../agent/tool.ts';
import { flag, pathField } from '../shared/fields.ts';
import { applyChange, diffOf, type FileChange } from '../shared/file-change.ts';
import { locate, notFound, refuseDirectory } from '../shared/locate.ts';
import { checkHasBeenRead, checkUnchangedSinceRead } from '../shared/read-tracking.ts';
import { loadText, refuseUnfaithful, trimLineEnds, withLf } from '../shared/text-file.ts';
import { restoreLineEnds } from './line-endings.ts';
import { replaceText } from './replace.ts';

const input = z.strictObject({
  file_path: pathField.describe('The path of the file'),
  old_string: z.string().describe('The exact text to replace, without line numbers'),
  new_string: z.string().describe('The text to put in its place'),
  replace_all: flag().optional().describe('Replace every occurrence, not just one'),
});

export const edit = defineTool({
  name: 'Edit',
  description:
    'Replaces a piece of text in a file that you have read, and leaves the rest alone. ' +
    'old_string must match exactly, white space included, and only once unless replace_all is set.',
  category: 'file',
  readOnly: false,
  input,
  shorthand: (file_path) => ({ file_path }),
  access: ({ file_path }) => ({ kind: 'edit', path: file_path }),
  validate: (call, context) => void plan(call, context),
  preview: (call, context) => diffOf(plan(call, context)),
  run: (call, context) => applyChange(plan(call, context), context),
});

/** The checks come in the real tool's order, which decides the error when several apply. */
function plan(call: z.infer<typeof input>, context: ToolContext): FileChange {
  const { file_path, old_string, new_string, replace_all } = call;
  const { path, stat } = locate(file_path, context);
  const newText = stat ? trimLineEnds(path, new_string) : new_string;
  if (old_string === newText) throw noChange();
  if (!stat && old_string === '') return { path, after: newText };
  if (!stat) throw notFound(path, context);

  refuseDirectory({ path, stat });
  const before = loadText(context.workspace.files, path);
  if (old_string === '') {
    if (before.text.trim() !== '') throw alreadyExists(path);
    return { path, before, after: newText };
  }
  if (path.endsWith('.ipynb')) throw isNotebook(path);
  checkHasBeenRead(path, context);
  refuseUnfaithful(path, before);

  const { matches, text } = replaceText(withLf(before.text), old_string, newText);
  if (matches === 0 || (matches > 1 && !replace_all)) {
    // Someone else's change matters only when it leaves the edit without a clear target.
    checkUnchangedSinceRead(path, context);
    throw matches === 0 ? noMatch(path) : ambiguous(path, matches);
  }
  if (text === withLf(before.text)) throw noChange();
  return { path, before, after: restoreLineEnds(before.text, text) };
}

const noChange = () =>
  new ToolFailure(
    'no-change',
    'This edit would change nothing. Put the text that you want in new_string.',
  );

const alreadyExists = (path: string) =>
  new ToolFailure(
    'exists',
    `An empty old_string creates a file, but ${path} already has text in it. ` +
      `Give the text to replace, or use Write to replace it all.`,
  );

const isNotebook = (path: string) =>
  new ToolFailure('is-notebook', `${path} is a notebook. Change its cells with NotebookEdit.`);

const noMatch = (path: string) =>
  new ToolFailure(
    'no-match',
    `old_string does not occur in ${path}. Copy it from what Read returned, with the same ` +
      `spaces and tabs, and without the line numbers.`,
  );

const ambiguous = (path: string, matches: number) =>
  new ToolFailure(
    'ambiguous',
    `old_string occurs ${matches} times in ${path}. Add some of the text around the one that ` +
      `you mean, or set replace_all to change them all.`,
  );
