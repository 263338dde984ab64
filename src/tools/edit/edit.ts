// Edit replaces one piece of text in a file. The model names the text rather than a line number,
// so an edit either lands exactly where it was meant to, or fails and changes nothing. The details
// copy what Claude Code's Edit was seen to do, in tests/conformance/cases/edit.json.
import { z } from 'zod';
import { defineTool, type ToolContext } from '../../agent/tool.ts';
import { editHookFormat } from '../hook-formats/files.ts';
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
  // This lets a learner type `Edit(app.py)` on the page that tests permission rules.
  shorthand: (file_path) => ({ file_path }),
  // This tells the permission rules what a call would touch.
  access: ({ file_path }) => ({ kind: 'edit', path: file_path }),
  // This says what the user's hooks are told about a call.
  hookFormat: editHookFormat,

  // `validate` checks that the change is possible, `preview` shows it, and `run` saves it.
  validate: planEdit,
  preview: (input, context) => diffOf(planEdit(input, context)),
  run: (input, context) => applyChange(planEdit(input, context), context),
});

/**
 * Works out what the file would hold afterwards, or throws a `ToolFailure` that says why not. Keep
 * the checks in this order, because the model is told only about the first that fails.
 */
function planEdit(input: z.infer<typeof schema>, context: ToolContext): FileChange {
  const { file_path, old_string, new_string, replace_all } = input;
  const { path, stat } = locate(file_path, context);
  const exists = stat !== undefined;
  // Claude Code tidies away spaces at the ends of lines, though not when Edit creates the file.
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
  // #region match
  checkHasBeenRead(path, context);
  checkIsText(path, before);

  // Read shows the model every file with LF line endings, so match against that form.
  const original = withLf(before.text);
  const { matches, text } = replaceText(original, old_string, replacement);

  // Every match was replaced, which is right only if there was one or the model wanted them all.
  if (matches === 0 || (matches > 1 && !replace_all)) {
    // If someone has changed the file since the model read it, that is the likelier cause.
    checkUnchangedSinceRead(path, context);
    throw matches === 0 ? noMatch(path) : ambiguous(path, matches);
  }
  // Matching treats straight and curly quotes alike, so two different strings can change nothing.
  if (text === original) throw noChange();
  return { path, before, after: restoreLineEndings(before.text, text) };
  // #endregion
}
