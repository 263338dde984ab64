import { diffFile, type FileDiff } from '../../agent/diff.ts';
import type { ToolResult } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import { checkHasBeenRead, markAsRead } from './read-tracking.ts';
import { NEW_FILE, saveText, withLf, type TextFile } from './text-file.ts';

/**
 * The change that an Edit or a Write would make. Working it out checks the call, and writes
 * nothing.
 */
export interface FileChange {
  path: string;
  /** The file as it is now. It is undefined if the call creates the file. */
  before?: TextFile;
  after: string;
}

export function diffOf({ path, before = NEW_FILE, after }: FileChange): FileDiff {
  return diffFile(path, withLf(before.text), withLf(after));
}

export function applyChange(change: FileChange, context: ToolContext): ToolResult {
  const { path, before, after } = change;
  if (before) checkHasBeenRead(path, context);
  saveText(context.workspace.files, path, after, before ?? NEW_FILE);
  markAsRead(path, 'whole', context);

  const diff = diffOf(change);
  return before
    ? { output: `Updated ${path}.`, summary: `+${diff.added} −${diff.removed}`, diff }
    : { output: `Created ${path}.`, summary: `new, ${counted(diff.added, 'line')}`, diff };
}
