// Edit replaces one piece of text in a file. The model names the text rather than a line number,
// so an edit either lands exactly where it was meant to, or fails and changes nothing. This course
// teaches how Claude Code behaves, so the details follow recordings of its Edit tool.
import { z } from 'zod';
import { defineTool, type ToolContext } from '../../agent/tool.ts';
import { booleanField, pathField } from '../shared/fields.ts';
import { applyChange, diffOf, type FileChange } from '../shared/file-change.ts';
import { checkNotDirectory, locate, notFound } from '../shared/locate.ts';
import { checkHasBeenRead, checkUnchangedSinceRead } from '../shared/read-tracking.ts';
import { checkIsText, loadText, trimTrailingSpaces, withLf } from '../shared/text-file.ts';
import { alreadyExists, ambiguous, isNotebook, noChange, noMatch } from './failures.ts';
import { restoreLineEndings } from './line-endings.ts';
import { replaceText } from './replace.ts';

const schema = z.strictObject({
  file_path: pathField.describe('The path of the file'),
  old_string: z.string().describe('The exact text to replace, without line numbers'),
  new_string: z.string().describe('The text to put in its place'),
  replace_all: booleanField().optional().describe('Replace every occurrence, not just one'),
});

export const edit = defineTool({
  name: 'Edit',
  description:
    'Replaces a piece of text in a file that you have read, and leaves the rest alone. ' +
    'old_string must match exactly, white space included, and only once unless replace_all is set.',
  category: 'file',
  readOnly: false,
  input: schema,
  // A person can type `Edit(app.py)` to try a call against their rules.
  shorthand: (file_path) => ({ file_path }),
  // This tells the permission rules what a call would touch.
  access: ({ file_path }) => ({ kind: 'edit', path: file_path }),

  // All three work out the same change. `preview` shows it to the user, and only `run` saves it.
  validate: planEdit,
  preview: (input, context) => diffOf(planEdit(input, context)),
  run: (input, context) => applyChange(planEdit(input, context), context),
});

/**
 * Works out what the file would hold afterwards, or throws a `ToolFailure` that says why not. Keep
 * the checks in this order: when several fail, it decides which error the model gets.
 */
function planEdit(input: z.infer<typeof schema>, context: ToolContext): FileChange {
  const { file_path, old_string, new_string, replace_all } = input;
  const { path, stat } = locate(file_path, context);
  const exists = stat !== undefined;
  // Spaces at the ends of lines are dropped, except in Markdown and in a file that is new.
  const replacement = exists ? trimTrailingSpaces(path, new_string) : new_string;
  if (old_string === replacement) throw noChange();

  // An empty old_string means "create this file", which works only if it is missing or blank.
  const creates = old_string === '';
  if (!exists && creates) return { path, after: replacement };
  if (!exists) throw notFound(path, context);
  checkNotDirectory({ path, stat });
  const before = loadText(context.workspace.files, path);
  if (creates && before.text.trim() !== '') throw alreadyExists(path);
  if (creates) return { path, before, after: replacement };

  if (path.endsWith('.ipynb')) throw isNotebook(path);
  checkHasBeenRead(path, context);
  checkIsText(path, before);

  // Read shows the model every file with LF line endings, so match against that form.
  const original = withLf(before.text);
  const { matches, text } = replaceText(original, old_string, replacement);
  if (matches === 0 || (matches > 1 && !replace_all)) {
    // If someone has changed the file since it was read, that is the likelier cause, so report it
    // first. An edit that still applies cleanly goes ahead, even on a changed file.
    checkUnchangedSinceRead(path, context);
    throw matches === 0 ? noMatch(path) : ambiguous(path, matches);
  }
  if (text === original) throw noChange();
  return { path, before, after: restoreLineEndings(before.text, text) };
}
