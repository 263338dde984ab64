import { ToolFailure } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { withLf } from '../edit/line-endings.ts';

/** How the model came to know a file: all of it, some of its lines, or from a shell command. */
export type View = 'whole' | 'part' | 'shell';

const VIEWS: readonly View[] = ['whole', 'part', 'shell'];

export function noteSeen(path: string, view: View, context: ToolContext): void {
  const { seen } = context.state;
  // A command can stand in for the first Read, but does not bring an earlier Read up to date.
  if (view === 'shell' && seen.get(path)?.startsWith('shell') === false) return;
  seen.set(path, fingerprint(path, view, context));
}

/** Throws unless the model has seen the file, or is excused from reading it. */
export function requireSeen(path: string, context: ToolContext): void {
  const readableUnasked = context.isInWorkingDirectory(path) && !context.isHidden(path);
  if (context.state.seen.has(path) || (!context.requireRead && readableUnasked)) return;
  throw new ToolFailure(
    'not-read',
    `You have not read ${path} in this conversation. Read it, then try again.`,
  );
}

/** Throws if the file is no longer as the model saw it. */
export function requireFresh(path: string, context: ToolContext): void {
  const seen = context.state.seen.get(path);
  const view = VIEWS.find((name) => seen?.startsWith(name));
  if (!view || seen === fingerprint(path, view, context)) return;
  throw new ToolFailure(
    'stale',
    `${path} has changed since you read it. Read it again, so that the change is not lost.`,
  );
}

/** After a partial Read there is no whole text to compare with, so any later save is a change. */
function fingerprint(path: string, view: View, { workspace: { files } }: ToolContext): string {
  const text = withLf(files.readText(path));
  const saved = view === 'part' ? files.stat(path)?.mtime : '';
  return [view, text.length, fnv1a(text), saved].join(':');
}

/** Web Crypto's digests are asynchronous, and `validate` is not. */
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
