import { readBlob, readCommit, type CommitObject, type PromiseFsClient } from 'isomorphic-git';
import { dirname, join, relative, resolve } from 'pathe';
import type { Files } from '../files.ts';
import type { Invocation } from '../program.ts';
import { fatal } from './errors.ts';
import { gitFilesystem } from './filesystem.ts';

export interface Commit extends CommitObject {
  oid: string;
}

/** A repository, for the length of one command. Paths in it are relative to `root`. */
export class Repository {
  readonly files: Files;
  readonly root: string;
  /** Where the command runs. */
  readonly cwd: string;
  /**
   * The arguments that every isomorphic-git call needs. Each repository has its own cache, because
   * the cache is keyed by path and different workspaces use the same paths.
   */
  readonly store: { fs: PromiseFsClient; gitdir: string; cache: object };

  constructor(files: Files, root: string, cwd = root) {
    this.files = files;
    this.root = root;
    this.cwd = cwd;
    this.store = { fs: gitFilesystem(files), gitdir: join(root, '.git'), cache: {} };
  }

  /** The nearest repository at or above a directory. */
  static find(files: Files, directory: string): Repository | undefined {
    const cwd = files.realpath(directory);
    for (let root = cwd; ; root = dirname(root)) {
      if (files.stat(join(root, '.git/HEAD'))) return new Repository(files, root, cwd);
      if (root === '/') return undefined;
    }
  }

  static open({ workspace, cwd }: Invocation): Repository {
    const repository = Repository.find(workspace.files, cwd);
    if (!repository) throw fatal('not a git repository (or any of the parent directories): .git');
    return repository;
  }

  absolute(path: string): string {
    return join(this.root, path);
  }

  /** A path as it is shown from a directory. A final slash is kept. */
  relative(path: string, directory = this.cwd): string {
    return (relative(directory, this.absolute(path)) || '.') + (path.endsWith('/') ? '/' : '');
  }

  /** The path in `HEAD:path` starts from the root, unless it begins with `./` or `../`. */
  pathInCommit(typed: string): string {
    return /^\.\.?\//.test(typed) ? relative(this.root, resolve(this.cwd, typed)) : typed;
  }

  /** Whether there is anything at a path that the user typed. */
  exists(typed: string): boolean {
    return this.files.lstat(resolve(this.cwd, typed)) !== undefined;
  }

  /** Given an annotated tag, this reads the commit that the tag names. */
  async commit(oid: string): Promise<Commit> {
    const found = await readCommit({ ...this.store, oid });
    return { ...found.commit, oid: found.oid };
  }

  async blob(oid: string): Promise<Uint8Array> {
    return (await readBlob({ ...this.store, oid })).blob;
  }
}
