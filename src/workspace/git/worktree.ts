import { Buffer } from 'buffer';
import { hashBlob, writeBlob } from 'isomorphic-git';
import { dirname } from 'pathe';
import { isWithin } from '../paths.ts';
import type { Repository } from './repository.ts';
import { decode } from './text.ts';
import { contentOf, isSame, MODE, parentsOf, updateTree, type Tree, type Version } from './tree.ts';

/** Git does not look through a symlinked directory. */
function statInWorktree(repo: Repository, path: string) {
  const absolute = repo.absolute(path);
  const isDirect = repo.files.realpath(dirname(absolute)) === dirname(absolute);
  return isDirect ? repo.files.lstat(absolute) : undefined;
}

/**
 * Reads those of `paths` that exist. Each is hashed, since a virtual clock makes dates unreliable.
 */
export async function readWorktree(repo: Repository, paths: Iterable<string>): Promise<Tree> {
  const tree: Tree = new Map();
  for (const path of paths) {
    const stat = statInWorktree(repo, path);
    if (!stat || stat.kind === 'directory') continue;
    const absolute = repo.absolute(path);
    const isLink = stat.kind === 'symlink';
    const bytes = isLink ? Buffer.from(repo.files.readlink(absolute)) : repo.files.read(absolute);
    const mode = isLink ? MODE.symlink : stat.mode & 0o100 ? MODE.executable : MODE.file;
    tree.set(path, { oid: (await hashBlob({ object: bytes })).oid, mode, bytes });
  }
  return tree;
}

/** Copies `paths` from the work tree into `tree`, deletions included, and returns what changed. */
export async function stage(repo: Repository, tree: Tree, paths: string[]) {
  const worktree = await readWorktree(repo, paths);
  const updates = new Map<string, Version | undefined>();
  for (const path of paths) {
    const version = worktree.get(path);
    if (isSame(version, tree.get(path))) continue;
    if (version?.bytes) await writeBlob({ ...repo.store, blob: version.bytes });
    updates.set(path, version);
  }
  updateTree(tree, updates);
  return updates;
}

/**
 * Writes files, or removes those with no version. It overwrites anything, so callers check first.
 */
export async function updateWorktree(repo: Repository, updates: Map<string, Version | undefined>) {
  // Read first, so that a damaged repository stops the command before any file is touched.
  const writes = [];
  for (const [path, version] of updates) {
    if (version) writes.push({ path, mode: version.mode, bytes: await contentOf(repo, version) });
  }
  for (const [path, version] of updates) if (!version) removeFile(repo, path);
  for (const { path, mode, bytes } of writes) writeFile(repo, path, mode, bytes);
}

function removeFile(repo: Repository, path: string): void {
  const stat = statInWorktree(repo, path);
  if (!stat || stat.kind === 'directory') return;
  repo.files.remove(repo.absolute(path));
  for (const parent of parentsOf(path).reverse()) {
    const directory = repo.absolute(parent);
    if (repo.files.list(directory).length > 0 || isWithin(directory, repo.cwd)) return;
    repo.files.remove(directory);
  }
}

function writeFile(repo: Repository, path: string, mode: string, bytes: Uint8Array): void {
  const { files } = repo;
  for (const parent of parentsOf(path).map((up) => repo.absolute(up))) {
    if ((files.lstat(parent)?.kind ?? 'directory') !== 'directory') files.remove(parent);
    files.mkdir(parent, { parents: true });
  }
  const absolute = repo.absolute(path);
  const existing = files.lstat(absolute);
  if (existing && (existing.kind !== 'file' || mode === MODE.symlink)) {
    files.remove(absolute, { recursive: true });
  }
  if (mode === MODE.symlink) return files.symlink(decode(bytes), absolute);
  files.write(absolute, bytes);
  files.chmod(absolute, mode === MODE.executable ? 0o755 : 0o644);
}

/** Restores `paths` from `source`, discarding edits. Returns how many files changed. */
export async function restoreFiles(repo: Repository, source: Tree, paths: string[]) {
  const current = await readWorktree(repo, paths);
  const stale = paths.filter((path) => !isSame(source.get(path), current.get(path)));
  await updateWorktree(repo, new Map(stale.map((path) => [path, source.get(path)])));
  return stale.length;
}
