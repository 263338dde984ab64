import { dirname } from 'pathe';
import type { PyodideAPI } from 'pyodide';
import type { Entry, Snapshot } from '../../snapshot.ts';
import { isSystemPath } from '../limits.ts';

function sameContent(a: Entry, b: Entry): boolean {
  if (a.kind === 'file' && b.kind === 'file') {
    return a.bytes.length === b.bytes.length && a.bytes.every((byte, at) => byte === b.bytes[at]);
  }
  return a.kind === 'symlink' && b.kind === 'symlink' ? a.target === b.target : a.kind === b.kind;
}

/**
 * Lists the changes between two snapshots in a safe order: removals, deepest first, then additions.
 */
function difference(from: Snapshot, to: Snapshot): [string, Entry | null][] {
  const removed = [...from].filter(([path, old]) => {
    const entry = to.get(path);
    return old.kind !== entry?.kind || (old.kind === 'symlink' && !sameContent(old, entry));
  });
  const written = [...to].filter(([path, entry]) => {
    const old = from.get(path);
    if (!old || !sameContent(old, entry)) return true;
    return entry.kind !== 'symlink' && old.mode !== entry.mode;
  });
  const byPath = ([a]: [string, Entry], [b]: [string, Entry]) => (a < b ? -1 : 1);
  const removals = removed.sort(byPath).map(([path]): [string, null] => [path, null]);
  return [...removals.reverse(), ...written.sort(byPath)];
}

/** Python's copy of the workspace's files. */
export class Disk {
  readonly #fs: PyodideAPI['FS'];

  constructor(fs: PyodideAPI['FS']) {
    this.#fs = fs;
    // Emscripten cannot remove the directory that it is in, and starts in a home of its own.
    fs.chdir('/');
  }

  /**
   * Makes the disk match `files`. It writes only what differs, as a server may have a database
   * open.
   */
  syncTo(files: Snapshot): Snapshot {
    const fs = this.#fs;
    const wanted = new Map([...files].filter(([path]) => !isSystemPath(path)));
    for (const [path, entry] of difference(this.#scan(), wanted)) {
      if (!entry) {
        if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
        else fs.unlink(path);
        continue;
      }
      fs.mkdirTree(entry.kind === 'directory' ? path : dirname(path));
      if (entry.kind === 'symlink') {
        fs.symlink(entry.target, path);
        continue;
      }
      if (entry.kind === 'file') fs.writeFile(path, entry.bytes);
      fs.chmod(path, entry.mode);
      fs.utime(path, entry.mtime, entry.mtime);
    }
    return this.#scan();
  }

  changesSince(before: Snapshot): [string, Entry | null][] {
    return difference(before, this.#scan());
  }

  #scan(directory = '', found = new Map<string, Entry>()): Snapshot {
    const fs = this.#fs;
    for (const name of fs.readdir(directory || '/')) {
      const path = `${directory}/${name}`;
      if (name === '.' || name === '..' || isSystemPath(path)) continue;
      const { mode } = fs.lstat(path);
      if (fs.isLink(mode)) {
        found.set(path, { kind: 'symlink', mode: 0, mtime: 0, target: fs.readlink(path) });
        continue;
      }
      // As in the workspace, the owner always keeps access. Masking with 755 acts as a umask of
      // 022.
      const owned = (mode & 0o755) | (fs.isDir(mode) ? 0o700 : 0o600);
      const common = { mode: owned, mtime: 0 };
      fs.chmod(path, owned);
      if (fs.isFile(mode)) found.set(path, { ...common, kind: 'file', bytes: fs.readFile(path) });
      if (fs.isDir(mode)) this.#scan(path, found.set(path, { ...common, kind: 'directory' }));
    }
    return found;
  }
}
