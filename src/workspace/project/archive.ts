// Reads and writes a project as a zip. Names, bytes, modes, dates, symlinks and empty folders all
// come back as they went in.
import { messageOf } from '../../text/error-message.ts';
import { isWithin } from '../paths.ts';
import { TYPE_BITS, type Entry, type Snapshot } from '../snapshot.ts';
import {
  BlobReader,
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry as ZipEntry,
} from '../zip.ts';
import { readProject, type IncomingEntry, type OnProgress, type Project } from './project.ts';

const PERMISSION_BITS = 0o7777;
/** Reading from memory is about three times as fast, but a zip of any size may be picked. */
const MAX_IN_MEMORY_BYTES = 64 * 2 ** 20;

export async function unzipProject(
  zip: Blob,
  root: string,
  onProgress?: OnProgress,
): Promise<Project> {
  const source =
    zip.size > MAX_IN_MEMORY_BYTES
      ? new BlobReader(zip)
      : new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()));
  // `readProject` checks the names, for folders as well as zips.
  const reader = new ZipReader(source, {
    filenameValidation: 'tolerant',
    checkCrc32: true,
  });
  const entries = await reader.getEntries().catch(throwUnreadable);
  return readProject(entries.map(incomingFrom), root, onProgress);
}

function incomingFrom(entry: ZipEntry): IncomingEntry {
  const { filename, msDosCompatible, unixMode } = entry;
  // On Windows a backslash separates folders. Anywhere else it is an ordinary character.
  const name = msDosCompatible ? filename.replaceAll('\\', '/') : filename;
  const isDirectory = entry.directory || name.endsWith('/');
  return {
    name,
    kind: isDirectory ? 'directory' : entry.symlink ? 'symlink' : 'file',
    size: entry.uncompressedSize,
    mtime: entry.lastModDate.getTime(),
    mode: unixMode ? unixMode & PERMISSION_BITS : undefined,
    read: async () =>
      entry.directory
        ? new Uint8Array()
        : entry.getData(new Uint8ArrayWriter()).catch(throwUnreadable),
  };
}

function throwUnreadable(cause: unknown): never {
  throw new Error(
    `${messageOf(cause)}. It may be damaged, have a password, or not be an ordinary zip.`,
    {
      cause,
    },
  );
}

/** Zips all that is under `root`, inside `topFolder` unless that is empty. */
export async function zipProject(
  files: Snapshot,
  root: string,
  topFolder: string,
  onProgress?: OnProgress,
): Promise<Blob> {
  const writer = new ZipWriter(new Uint8ArrayWriter());
  const entries = [...files].filter(
    ([path]) => isWithin(root, path) && (topFolder || path !== root),
  );
  for (const [index, [path, entry]] of entries.entries()) {
    await onProgress?.(index, entries.length);
    const name = (topFolder + path.slice(root.length)).replace(/^\//, '');
    await writer.add(name, readerOf(entry), {
      directory: entry.kind === 'directory',
      unixMode: TYPE_BITS[entry.kind] | entry.mode,
      lastModDate: new Date(entry.mtime),
    });
  }
  return new Blob([await writer.close()], { type: 'application/zip' });
}

function readerOf(entry: Entry) {
  if (entry.kind === 'file') return new Uint8ArrayReader(entry.bytes);
  return entry.kind === 'symlink' ? new TextReader(entry.target) : undefined;
}
