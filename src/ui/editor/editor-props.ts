export interface EditorProps {
  /** The file's name, which labels the editor and chooses its syntax colours. */
  name: string;
  text: string;
  /** If this is set, the editor is replaced by a read-only diff from this text to `text`. */
  original?: string;
  onChange(text: string): void;
}

export interface Cursor {
  lineNumber: number;
  column: number;
}

export interface MonacoProps extends EditorProps {
  /** Removes the plain text area. If the learner was typing in it, this returns their cursor. */
  takeOver(): Cursor | undefined;
}
