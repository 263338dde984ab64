export type Entry = { mode: number; mtime: number } & (
  { kind: 'file'; bytes: Uint8Array } | { kind: 'directory' } | { kind: 'symlink'; target: string }
);

/** The bits of a Unix mode that give each kind of entry. An entry's own `mode` lacks them. */
export const TYPE_BITS = { file: 0o100000, directory: 0o40000, symlink: 0o120000 };

/** A whole filesystem by absolute path. Entries never change, so snapshots share them. */
export type Snapshot = ReadonlyMap<string, Entry>;

/** What differs from one snapshot to the next; null marks a deleted path. */
export type Changes = ReadonlyMap<string, Entry | null>;

export function applyChanges(target: Map<string, Entry>, changes: Changes): Map<string, Entry> {
  for (const [path, entry] of changes) {
    if (entry) target.set(path, entry);
    else target.delete(path);
  }
  return target;
}

export function snapshotFrom(history: readonly Changes[]): Snapshot {
  return history.reduce<Map<string, Entry>>(applyChanges, new Map());
}

/** The changes that turn one snapshot into another. A new modification time alone is no change. */
export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  const changes = new Map<string, Entry | null>();
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
  for (const [path, entry] of after)
    if (!sameEntry(before.get(path), entry)) changes.set(path, entry);
  return changes;
}

export const sameEntry = (a?: Entry, b?: Entry): boolean =>
  a && b ? a.mode === b.mode && sameContent(a, b) : a === b;

export function sameContent(a: Entry, b: Entry): boolean {
  if (a.kind === 'symlink' && b.kind === 'symlink') return a.target === b.target;
  if (a.kind !== 'file' || b.kind !== 'file') return a.kind === b.kind;
  const [left, right] = [a.bytes, b.bytes];
  return (
    left === right ||
    (left.length === right.length && left.every((byte, index) => byte === right[index]))
  );
}

/** The text of the file at `path`, or undefined if there is none. */
export function textAt(snapshot: Snapshot | Changes, path: string): string | undefined {
  const entry = snapshot.get(path);
  return entry?.kind === 'file' ? new TextDecoder().decode(entry.bytes) : undefined;
}
