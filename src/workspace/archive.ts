import { unzipSync, zipSync, type Zippable } from 'fflate';
import { dirname } from 'pathe';
import { START_OF_RUN } from './clock.ts';
import type { Entry, Snapshot } from './snapshot.ts';

/** A project may fill half of the workspace's capacity, which leaves room to work on it. */
const PROJECT_LIMIT = { megabytes: 32, files: 10_000 };

const IGNORED_PATHS = /(^|\/)(node_modules|\.venv|__pycache__|__MACOSX|\.DS_Store)(\/|$)/;
const UNIX = 3;

export interface IncomingFile {
  path: string;
  size: number;
}

export const isIgnoredPath = (path: string) => IGNORED_PATHS.test(path.replaceAll('\\', '/'));

/**
 * Throws if a project is too large. It goes by declared sizes, so nothing has to be unpacked first.
 */
export function checkSize(files: IncomingFile[]): void {
  const { megabytes, files: maxFiles } = PROJECT_LIMIT;
  if (files.length > maxFiles)
    throw new Error(`It has over ${maxFiles.toLocaleString('en')} files, which is the limit.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > megabytes * 2 ** 20)
    throw new Error(`It holds over ${megabytes} MB, which is the limit.`);
}

export function unzipProject(zip: Uint8Array): Map<string, Uint8Array> {
  const wanted = (name: string) => !name.endsWith('/') && !isIgnoredPath(name);
  const unzip = (
    filter: (file: { name: string; originalSize: number; size: number }) => boolean,
  ) => {
    try {
      return unzipSync(zip, { filter });
    } catch (cause) {
      throw new Error(`It is damaged, or is no zip archive (${(cause as Error).message}).`, {
        cause,
      });
    }
  };
  const listing: IncomingFile[] = [];
  unzip(({ name, originalSize, size }) => {
    if (wanted(name)) listing.push({ path: name, size: Math.max(originalSize, size) });
    return false;
  });
  checkSize(listing);
  return new Map(Object.entries(unzip(({ name }) => wanted(name))));
}

/** Places files under `root`. If they are all inside one folder, that folder is left out. */
export function projectFrom(files: ReadonlyMap<string, Uint8Array>, root: string): Snapshot {
  const named = [...files].map(([name, bytes]) => {
    const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
    if (
      /^([/\\]|[a-z]:)/i.test(name) ||
      parts.includes('..') ||
      parts.length === 0 ||
      name.includes('\0')
    ) {
      throw new Error(`Its entry ${name} points outside the project.`);
    }
    return { parts, bytes };
  });
  const [top] = named[0]?.parts ?? [];
  if (!top) throw new Error('There are no files in it.');
  const wrapped =
    !top.startsWith('.') && named.every(({ parts }) => parts.length > 1 && parts[0] === top);

  const snapshot = new Map<string, Entry>();
  const put = (path: string, entry: Entry) => {
    if (path === '/' || (entry.kind === 'directory' && snapshot.get(path)?.kind === 'directory'))
      return;
    if (snapshot.has(path))
      throw new Error(`It has two entries for ${path.slice(root.length + 1)}.`);
    put(dirname(path), { kind: 'directory', mode: 0o755, mtime: START_OF_RUN });
    snapshot.set(path, entry);
  };
  for (const { parts, bytes } of named) {
    const script = bytes[0] === 0x23 && bytes[1] === 0x21;
    put([root, ...parts.slice(wrapped ? 1 : 0)].join('/'), {
      kind: 'file',
      bytes,
      mode: script ? 0o755 : 0o644,
      mtime: START_OF_RUN,
    });
  }
  return snapshot;
}

/** Zips the project in a folder of its own name, with its git history, symlinks and file modes. */
export function zipProject(files: Snapshot, root: string): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {};
  for (const [path, entry] of files) {
    if (!path.startsWith(`${root}/`)) continue;
    const name = path.slice(dirname(root).length + 1);
    const as = (type: number) => ({ os: UNIX, attrs: (type | entry.mode) << 16 });
    if (entry.kind === 'file') entries[name] = [entry.bytes, as(0o100000)];
    else if (entry.kind === 'directory') entries[`${name}/`] = [new Uint8Array(), as(0o40000)];
    else entries[name] = [new TextEncoder().encode(entry.target), as(0o120000)];
  }
  return zipSync(entries) as Uint8Array<ArrayBuffer>;
}
