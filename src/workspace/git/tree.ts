import { readTree, writeTree, type TreeEntry } from 'isomorphic-git';
import { GitIndexManager } from 'isomorphic-git/managers';
import { FileSystem } from 'isomorphic-git/models';
import type { Repository } from './repository.ts';

export const MODE = { file: '100644', executable: '100755', symlink: '120000' };

/** One version of one file. */
export interface Version {
  oid: string;
  mode: string;
  /** Set for a file of the work tree, whose content may not be stored yet. */
  bytes?: Uint8Array;
}

/** Maps paths to files. A commit, the index and the work tree are all represented this way. */
export type Tree = Map<string, Version>;

export const isSame = (a?: Version, b?: Version) => a?.oid === b?.oid && a?.mode === b?.mode;

export const contentOf = async (repo: Repository, version?: Version) =>
  version ? (version.bytes ?? repo.blob(version.oid)) : new Uint8Array();

/** Lists a path's parent directories. For example, `a/b/c` gives `a` and `a/b`. */
export const parentsOf = (path: string) =>
  [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index));

/**
 * Applies updates to a tree, where no version means "delete". An entry is also deleted if a file
 * has become a directory, or a directory has become a file.
 */
export function updateTree(tree: Tree, updates: Map<string, Version | undefined>): void {
  const added = new Set([...updates.keys()].filter((path) => updates.get(path)));
  const directories = new Set([...added].flatMap(parentsOf));
  for (const path of tree.keys()) {
    if (directories.has(path) || parentsOf(path).some((up) => added.has(up))) tree.delete(path);
  }
  for (const [path, version] of updates) {
    if (version) tree.set(path, version);
    else tree.delete(path);
  }
}

/** Makes `paths` in `target` what they are in `source`. Those that `source` lacks are deleted. */
export function copyPaths(source: Tree, target: Tree, paths: string[]): void {
  updateTree(target, new Map(paths.map((path) => [path, source.get(path)])));
}

/** The files of a commit; none if there is no commit. */
export async function commitTree(repo: Repository, commit: string | undefined): Promise<Tree> {
  const files: Tree = new Map();
  async function collect(treeish: string, prefix: string): Promise<void> {
    const { tree } = await readTree({ ...repo.store, oid: treeish });
    for (const { type, path, oid, mode } of tree) {
      if (type === 'tree') await collect(oid, `${prefix}${path}/`);
      else files.set(prefix + path, { oid, mode });
    }
  }
  if (commit) await collect(commit, '');
  return files;
}

/**
 * Writes a tree's directories as git objects, and returns its id. Its files must already be stored.
 */
export async function storeTree(repo: Repository, files: Tree): Promise<string> {
  const tree: TreeEntry[] = [];
  const directories = new Map<string, Tree>();
  for (const [path, { oid, mode }] of files) {
    const [top] = parentsOf(path);
    if (top === undefined) {
      tree.push({ type: 'blob', path, oid, mode });
      continue;
    }
    const inside: Tree = directories.get(top) ?? new Map();
    directories.set(top, inside.set(path.slice(top.length + 1), { oid, mode }));
  }
  for (const [path, inside] of directories) {
    tree.push({ type: 'tree', path, mode: '040000', oid: await storeTree(repo, inside) });
  }
  return writeTree({ ...repo.store, tree });
}

const indexAccess = ({ store }: Repository) => ({ ...store, fs: new FileSystem(store.fs) });

export async function readIndex(repo: Repository): Promise<Tree> {
  const files: Tree = new Map();
  await GitIndexManager.acquire(indexAccess(repo), (index) => {
    for (const { path, oid, mode } of index.entries) {
      files.set(path, { oid, mode: mode.toString(8) });
    }
  });
  return files;
}

/** Writes the index without times or sizes, because files here are always compared by content. */
export async function writeIndex(repo: Repository, files: Tree): Promise<void> {
  const unknown = { ctimeMs: 0, mtimeMs: 0, dev: 0, ino: 0, uid: 0, gid: 0, size: 0 };
  await GitIndexManager.acquire(indexAccess(repo), (index) => {
    index.clear();
    for (const [filepath, { oid, mode }] of files) {
      index.insert({ filepath, oid, stats: { ...unknown, mode: parseInt(mode, 8) } });
    }
  });
}
