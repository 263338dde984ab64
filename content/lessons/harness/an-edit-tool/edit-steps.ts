// Steps of a model's script that make an edit, and say how it has to turn out.
import { callTool, ensure, type Scene, type Steps } from '#workbench';

export type Edit = Record<'path' | 'old_text' | 'new_text', string>;

/** Shows a text as code, with its line endings spelled out. */
export const quoted = (text = '') => `\`${JSON.stringify(text)}\``;

export function* read(path: string): Steps<void> {
  const { isError } = yield* callTool('read_file', { path });
  ensure(!isError, `The model asked to read \`${path}\`, which exists, and got an error.`);
}

/** `situation` says what the model did, as the start of a sentence. */
export function* editThatWorks(
  { machine }: Scene,
  edit: Edit,
  { situation, expected }: { situation: string; expected: string },
): Steps<void> {
  const { isError } = yield* callTool('edit_file', edit);
  const text = machine.read(edit.path);
  ensure(!isError, `${situation}. That edit should work, but your result is an error.`);
  ensure(
    text === expected,
    `${situation}. The file should now hold ${quoted(expected)}, but it holds ${quoted(text)}.`,
  );
}

/** Returns the error that the model is given. */
export function* editThatFails({ machine }: Scene, edit: Edit, situation: string): Steps<string> {
  const before = machine.read(edit.path);
  const { isError, text } = yield* callTool('edit_file', edit);
  const after = machine.read(edit.path);
  ensure(
    after === before,
    `${situation}. That edit should be refused, but the file changed from ${quoted(before)} to ${quoted(after)}.`,
  );
  ensure(isError, `${situation}. Nothing changed, but your result does not have \`is_error\` set.`);
  return text;
}
