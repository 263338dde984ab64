// The ways in which an Edit can fail. The model reads these messages, so each says what to do next.
import { ToolFailure } from '../../agent/result.ts';

export const noChange = () =>
  new ToolFailure(
    'no-change',
    'This edit would change nothing. Put the text that you want in new_string.',
  );

export const alreadyExists = (path: string) =>
  new ToolFailure(
    'exists',
    `An empty old_string creates a file, but ${path} already has text in it. ` +
      `Give the text to replace, or use Write to replace it all.`,
  );

export const isNotebook = (path: string) =>
  new ToolFailure('is-notebook', `${path} is a notebook. Change its cells with NotebookEdit.`);

export const noMatch = (path: string) =>
  new ToolFailure(
    'no-match',
    `old_string does not occur in ${path}. Copy it from what Read returned, with the same ` +
      `spaces and tabs, and without the line numbers.`,
  );

export const ambiguous = (path: string, matches: number) =>
  new ToolFailure(
    'ambiguous',
    `old_string occurs ${matches} times in ${path}. Add some of the text around the one that ` +
      `you mean, or set replace_all to change them all.`,
  );
