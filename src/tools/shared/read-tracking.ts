// The tools that change files check that the model has read them first, so that it cannot overwrite
// text that it has never seen. Write and NotebookEdit also refuse a file that has changed since it
// was read. Edit goes ahead if its match still works, because it touches nothing else.
import { ToolFailure } from '../../agent/result.ts';
import type { FileRead } from '../../agent/state.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { withLf } from './text-file.ts';

export function markAsRead(path: string, kind: FileRead['kind'], context: ToolContext): void {
  const { filesRead } = context.state;
  const earlier = filesRead.get(path);
  // In Claude Code, `cat` can stand in for a first Read, but does not bring a real Read up to date.
  if (kind === 'shell' && earlier && earlier.kind !== 'shell') return;
  filesRead.set(path, { kind, fingerprint: fingerprint(path, kind, context) });
}

/** Throws unless the model has read the file. */
export function checkHasBeenRead(path: string, context: ToolContext): void {
  if (context.state.filesRead.has(path)) return;
  // Switching the check off excuses only those files that the model could have read without asking.
  if (!context.requireRead && context.isInWorkingDirectory(path) && !context.isHidden(path)) return;
  throw new ToolFailure(
    'not-read',
    `You have not read ${path} in this conversation. Read it, then try again.`,
  );
}

/** Throws if the file has changed since the model read it. */
export function checkUnchangedSinceRead(path: string, context: ToolContext): void {
  const read = context.state.filesRead.get(path);
  if (!read || read.fingerprint === fingerprint(path, read.kind, context)) return;
  throw new ToolFailure(
    'stale',
    `${path} has changed since you read it. Read it again, so that the change is not lost.`,
  );
}

/**
 * Fingerprints are stored in saved workspaces, so computing them differently would make every file
 * in a restored run look changed.
 */
function fingerprint(path: string, kind: FileRead['kind'], { workspace }: ToolContext): string {
  const text = withLf(workspace.files.readText(path));
  // After a partial Read, Claude Code treats any later save as a change, even of the same text.
  const savedAt = kind === 'part' ? workspace.files.stat(path)?.mtime : '';
  return [text.length, fnv1a(text), savedAt].join(':');
}

/** A simple hash. Web Crypto's are asynchronous, and these checks are not. */
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
