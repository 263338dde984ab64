import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../text/error-message.ts';

export interface FoundFile {
  name: string;
  size: number;
  /** Set for anything that is not an ordinary file, and so may be read only once. */
  isPipe: boolean;
}

export interface FoundFiles {
  files: FoundFile[];
  /** What was met in a folder and could not be opened. */
  refused: { name: string; why: string }[];
}

function whyUnreadable(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'is a link to something that does not exist';
  return code === 'ELOOP'
    ? 'is a link that leads back to itself'
    : `cannot be read: ${messageOf(error)}`;
}

/**
 * Lists the files at some paths, and in every folder below them. Links are followed, and a file or
 * folder that can be reached in several ways is visited once. Throws if a path does not exist.
 */
export function findFiles(paths: string[]): FoundFiles {
  const found: FoundFiles = { files: [], refused: [] };
  const visited = new Set<string>();

  function visit(name: string, stats: BigIntStats): void {
    // Some network drives give every file the inode 0.
    const identity = stats.ino === 0n ? name : `${stats.dev} ${stats.ino}`;
    if (visited.has(identity)) return;
    visited.add(identity);
    if (!stats.isDirectory())
      found.files.push({ name, size: Number(stats.size), isPipe: !stats.isFile() });
    else for (const entry of readdirSync(name).sort()) visitEntry(join(name, entry));
  }

  function visitEntry(name: string): void {
    try {
      const stats = statSync(name, { bigint: true });
      // Reading a pipe could wait for ever, so one is read only if it is given by name.
      if (stats.isFile() || stats.isDirectory()) visit(name, stats);
      else found.refused.push({ name, why: 'is not a file' });
    } catch (error) {
      found.refused.push({ name, why: whyUnreadable(error) });
    }
  }

  for (const path of paths) {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) throw new Error(`${path} does not exist.`);
    visit(path, stats);
  }
  return found;
}
