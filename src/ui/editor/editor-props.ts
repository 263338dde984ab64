import type { monaco } from './monaco-setup.ts';

export interface EditorProps {
  /** The file's name, which labels the editor and chooses its syntax colours. */
  name: string;
  text: string;
  /** If this is set, the editor is replaced by a read-only diff from this text to `text`. */
  original?: string;
  onChange(text: string): void;
  /** Overrides the language that the name implies. */
  language?: string;
  /** A path that no other editor has. With one, the undo history outlasts a look at the diff. */
  path?: string;
  options?: monaco.editor.IStandaloneDiffEditorConstructionOptions;
  /** A line to mark as being at fault. */
  faultyLine?: number;
  /** A request to put the cursor and the focus on a line. */
  jump?: Jump;
}

export interface Jump {
  line: number;
  /** Withdraws the request, once it has been met. */
  done(): void;
}

export interface Cursor {
  lineNumber: number;
  column: number;
}

export interface MonacoProps extends EditorProps {
  /** Removes the plain text area. If the learner was typing in it, this returns their cursor. */
  takeOver(): Cursor | undefined;
}
