// Turns the entries of a learner's zip or folder into the files of a workspace. It checks their
// names and sizes before it reads any content, so that a project over the limit is refused at once.
import { dirname } from 'pathe';
import type { Entry, Snapshot } from '../snapshot.ts';

/** A project may fill half of the workspace's capacity, which leaves room to work on it. */
const LIMIT = { megabytes: 32, files: 10_000 };

/** These folders are large, and a package manager can make them again. */
const GENERATED_FOLDERS = ['node_modules', '.venv', '__pycache__'];
/** macOS adds this folder to a zip. It was never part of the project. */
const MACOS_METADATA = '__MACOSX';

export interface IncomingEntry {
  /** The entry's path within the zip or folder, with forward slashes. */
  name: string;
  kind: Entry['kind'];
  size: number;
  mtime: number;
  /** Missing if the source does not know it, as with a folder or a zip made on Windows. */
  mode?: number;
  /** Reads a file's content, or a symlink's target. */
  read(): Promise<Uint8Array>;
}

export interface Project {
  files: Snapshot;
  /** The one folder that held everything. It is empty if there was no such folder. */
  topFolder: string;
  /** The names of the generated folders that were found and left out. */
  leftOut: string[];
}

/** Called before each entry is read or written. It can cancel the work by throwing. */
export type OnProgress = (done: number, total: number) => void | Promise<void>;

type SplitEntry = IncomingEntry & { parts: string[] };

/** Places the entries under `root`, which takes the place of their top folder if they have one. */
export async function readProject(
  incoming: IncomingEntry[],
  root: string,
  onProgress?: OnProgress,
): Promise<Project> {
  const all = incoming.map(splitName).filter(({ parts }) => parts[0] !== MACOS_METADATA);
  const entries = all.filter((entry) => !generatedFolderOf(entry));
  checkSize(entries.filter(({ kind }) => kind !== 'directory'));

  const topFolder = topFolderOf(entries);
  const files = new Map<string, Entry>();
  for (const [index, entry] of entries.entries()) {
    await onProgress?.(index, entries.length);
    const path = [root, ...entry.parts.slice(topFolder ? 1 : 0)].join('/');
    if (!add(files, path, await contentOf(entry)))
      throw new Error(`It has two entries for ${entry.name}, or for a folder above it.`);
  }
  restoreGitRefs(files, root);
  const leftOut = new Set(all.flatMap((entry) => generatedFolderOf(entry) ?? []));
  return { files, topFolder, leftOut: [...leftOut] };
}

function splitName(entry: IncomingEntry): SplitEntry {
  const { name } = entry;
  const absolute = /^([/\\]|[a-z]:[/\\])/i.test(name);
  if (absolute || name.split(/[/\\]/).includes('..') || name.includes('\0'))
    throw new Error(`Its entry ${name} points outside the project.`);
  if (name.includes('\\'))
    throw new Error(
      `The name ${name} has a backslash in it, which the sandbox cannot store. Rename it, or zip the project again with another program.`,
    );
  return { ...entry, parts: name.split('/').filter((part) => part !== '' && part !== '.') };
}

/** Nothing in .git is generated, even if a branch happens to have one of those names. */
function generatedFolderOf({ parts }: SplitEntry): string | undefined {
  if (parts.includes('.git')) return undefined;
  return parts.find((part) => GENERATED_FOLDERS.includes(part));
}

function checkSize(files: IncomingEntry[]): void {
  if (files.length === 0) throw new Error('There are no files in it.');
  if (files.length > LIMIT.files)
    throw new Error(`It has over ${LIMIT.files.toLocaleString('en')} files, which is the limit.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMIT.megabytes * 2 ** 20)
    throw new Error(`It holds over ${LIMIT.megabytes} MB, which is the limit.`);
}

/** A lone hidden folder, such as .claude, is part of a project and not a wrapper around one. */
function topFolderOf(entries: SplitEntry[]): string {
  const [first = ''] = entries[0]?.parts ?? [];
  const holdsAll = entries.every(
    ({ parts, kind }) => parts[0] === first && (parts.length > 1 || kind === 'directory'),
  );
  return holdsAll && !first.startsWith('.') ? first : '';
}

async function contentOf({ kind, mode, mtime, read }: IncomingEntry): Promise<Entry> {
  if (kind === 'directory') return { kind, mtime, mode: mode ?? 0o755 };
  const bytes = await read();
  if (kind === 'symlink')
    return { kind, mtime, mode: mode ?? 0o777, target: new TextDecoder().decode(bytes) };
  // Where the mode is unknown, a script is made executable so that it can run as a hook.
  const isScript = new TextDecoder().decode(bytes.subarray(0, 2)) === '#!';
  return { kind, mtime, bytes, mode: mode ?? (isScript ? 0o755 : 0o644) };
}

/** Adds an entry and any folders above it that are missing. Returns false if a path is taken. */
function add(files: Map<string, Entry>, path: string, entry: Entry): boolean {
  const existing = files.get(path);
  if (existing && (existing.kind !== 'directory' || entry.kind !== 'directory')) return false;
  const parent = dirname(path);
  const hasParent = parent === '/' || files.get(parent)?.kind === 'directory';
  if (!hasParent && !add(files, parent, directoryBeside(entry))) return false;
  files.set(path, entry);
  return true;
}

const directoryBeside = ({ mtime }: Entry): Entry => ({ kind: 'directory', mode: 0o755, mtime });

/**
 * `git gc` leaves .git/refs with no files, and git does not accept a repository without it. A
 * browser does not list empty folders, and nor do some zip programs, so it is put back here.
 */
function restoreGitRefs(files: Map<string, Entry>, root: string): void {
  const head = files.get(`${root}/.git/HEAD`);
  const refs = `${root}/.git/refs`;
  if (head && !files.has(refs)) files.set(refs, directoryBeside(head));
}
