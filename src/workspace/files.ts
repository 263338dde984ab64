// The workspace's filesystem, kept in memory by memfs. The tools, the shell and git all write
// through this class. That lets it date files by the run's clock, enforce a size limit, and report
// what has changed. All paths are absolute.
import { Volume } from 'memfs';
import { basename, dirname, join, resolve } from 'pathe';
import type { Clock } from './clock.ts';
import { applyChanges, type Changes, type Entry, type Snapshot } from './snapshot.ts';

export const CAPACITY = { megabytes: 64, entries: 50_000 };

const MAX_LINKS_IN_A_CHAIN = 40;

export interface Stat {
  kind: Entry['kind'];
  size: number;
  /** The permission bits, without the bits that give the file's type. */
  mode: number;
  mtime: number;
}

/** An error with a `code` such as `ENOENT`, like those that Node and memfs throw. */
export class FileError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(`${code}: ${message}`);
    this.code = code;
  }
}

/** The owner always keeps access, because a checkpoint has to be able to read every file. */
const ownerAccess = (kind?: Entry['kind']) => (kind === 'directory' ? 0o700 : 0o600);

export class Files {
  readonly #volume = new Volume();
  readonly #now: Clock['now'];
  readonly #mtimes = new Map<string, number>();
  readonly #saved = new Map<string, Entry>();
  readonly #dirty = new Set<string>();
  /**
   * Stats are cached, because a search asks about each file several times, and memfs is slow at it.
   */
  readonly #stats = new Map<string, Stat>();
  #latestMtime = 0;
  #bytesUsed = 0;

  constructor(clock: Pick<Clock, 'now'>, snapshot: Snapshot = new Map()) {
    this.#now = () => clock.now();
    for (const [path, entry] of snapshot) this.#put(path, entry);
    applyChanges(this.#saved, snapshot);
  }

  /** Describes what is at a path, following symlinks. Returns undefined if nothing is there. */
  stat(path: string): Stat | undefined {
    return this.lstat(this.realpath(path));
  }

  lstat(path: string): Stat | undefined {
    return this.#statOf(this.#resolveParent(path));
  }

  /** Resolves symlinks, dangling ones too. The part of the path that does not exist is kept. */
  realpath(path: string, linksFollowed = 0): string {
    const located = this.#resolveParent(path, linksFollowed);
    if (this.#statOf(located)?.kind !== 'symlink') return located;
    if (linksFollowed === MAX_LINKS_IN_A_CHAIN) {
      throw new FileError('ELOOP', `too many levels of symbolic links, '${path}'`);
    }
    return this.realpath(resolve(dirname(located), this.readlink(located)), linksFollowed + 1);
  }

  readlink(path: string): string {
    return String(this.#volume.readlinkSync(this.#resolveParent(path)));
  }

  read(path: string): Uint8Array {
    return new Uint8Array(this.#volume.readFileSync(this.realpath(path)) as Uint8Array);
  }

  /** Reads UTF-8, without a byte-order mark. */
  readText(path: string): string {
    return new TextDecoder().decode(this.read(path));
  }

  /** The names in a directory, sorted. */
  list(directory: string): string[] {
    return this.#volume.readdirSync(this.realpath(directory)).map(String).sort();
  }

  /** Every path beneath a directory, parents first. Symlinks are listed and not followed. */
  *walk(directory: string): Generator<string> {
    for (const name of this.list(directory)) {
      const path = join(directory, name);
      yield path;
      if (this.lstat(path)?.kind === 'directory') yield* this.walk(path);
    }
  }

  /** Needs the parent directory to exist, unless `parents` is set. */
  write(path: string, content: string | Uint8Array, { parents = false, append = false } = {}) {
    const target = this.realpath(path);
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    const existing = this.#statOf(target);
    const growth = bytes.length - (append ? 0 : (existing?.size ?? 0));
    this.#checkCapacity(target, growth);
    if (parents) this.mkdir(dirname(target), { parents });
    this.#volume.writeFileSync(target, bytes, { flag: append ? 'a' : 'w', mode: 0o644 });
    this.#bytesUsed += growth;
    this.#setMtime(target);
  }

  mkdir(path: string, { parents = false } = {}): void {
    if (parents && this.stat(path)?.kind === 'directory') return;
    if (parents) this.mkdir(dirname(path), { parents });
    const target = this.#resolveParent(path);
    this.#checkCapacity(target, 0);
    this.#volume.mkdirSync(target, { mode: 0o755 });
    this.#setMtime(target);
  }

  symlink(target: string, path: string): void {
    const link = this.#resolveParent(path);
    this.#checkCapacity(link, 0);
    this.#volume.symlinkSync(target, link);
    this.#setMtime(link);
  }

  /** Removes a file, a link or an empty directory; with `recursive`, any directory. */
  remove(path: string, { recursive = false } = {}): void {
    const target = this.#resolveParent(path);
    const stat = this.#statOf(target);
    if (stat?.kind === 'directory') {
      if (recursive)
        for (const name of this.list(target)) this.remove(join(target, name), { recursive });
      this.#volume.rmdirSync(target);
    } else {
      this.#volume.unlinkSync(target);
    }
    if (stat?.kind === 'file') this.#bytesUsed -= stat.size;
    this.#mtimes.delete(target);
    this.#noteChange(target);
  }

  rename(from: string, to: string): void {
    const [source, target] = [this.#resolveParent(from), this.#resolveParent(to)];
    const stat = this.#statOf(source);
    if (!stat) throw new FileError('ENOENT', `no such file or directory, '${from}'`);
    if (source === target) return;
    if (target.startsWith(`${source}/`)) {
      throw new FileError('EINVAL', `cannot move '${from}' into itself`);
    }
    const moved = [source, ...(stat.kind === 'directory' ? this.walk(source) : [])];
    if (this.#statOf(target)) this.remove(target);
    this.#volume.renameSync(source, target);
    for (const path of moved) {
      this.#setMtime(target + path.slice(source.length), this.#mtimes.get(path));
      this.#mtimes.delete(path);
      this.#noteChange(path);
    }
  }

  chmod(path: string, mode: number): void {
    const target = this.realpath(path);
    this.#volume.chmodSync(target, mode | ownerAccess(this.#statOf(target)?.kind));
    this.#noteChange(target);
  }

  /** Sets the modification time of something that exists, by default to now. */
  touch(path: string, mtime?: number): void {
    const target = this.realpath(path);
    if (!this.#statOf(target))
      throw new FileError('ENOENT', `no such file or directory, '${path}'`);
    this.#setMtime(target, mtime);
  }

  /** The time of the latest write, which may be a little ahead of the clock. */
  get latestMtime(): number {
    return this.#latestMtime;
  }

  /** Returns what has changed since the last call, without scanning the whole filesystem. */
  takeChanges(): Changes {
    const changes = this.#unsavedChanges();
    applyChanges(this.#saved, changes);
    this.#dirty.clear();
    return changes;
  }

  snapshot(): Snapshot {
    return applyChanges(new Map(this.#saved), this.#unsavedChanges());
  }

  #unsavedChanges(): Changes {
    return new Map([...this.#dirty].map((path) => [path, this.#entryAt(path)]));
  }

  #entryAt(path: string): Entry | null {
    const stat = this.#statOf(path);
    if (!stat) return null;
    const { kind, mode, mtime } = stat;
    if (kind === 'file') return { kind, mode, mtime, bytes: this.read(path) };
    if (kind === 'symlink') return { kind, mode, mtime, target: this.readlink(path) };
    return { kind, mode, mtime };
  }

  #put(path: string, entry: Entry): void {
    this.#volume.mkdirSync(entry.kind === 'directory' ? path : dirname(path), { recursive: true });
    if (entry.kind === 'symlink') this.#volume.symlinkSync(entry.target, path);
    if (entry.kind === 'file') {
      this.#volume.writeFileSync(path, entry.bytes);
      this.#bytesUsed += entry.bytes.length;
    }
    if (entry.kind !== 'symlink')
      this.#volume.chmodSync(path, entry.mode | ownerAccess(entry.kind));
    this.#mtimes.set(path, entry.mtime);
    this.#latestMtime = Math.max(this.#latestMtime, Math.min(entry.mtime, this.#now() + 1000));
  }

  /** Resolves the directories of a path, but not its last name. */
  #resolveParent(path: string, linksFollowed = 0): string {
    const normal = this.#mtimes.has(path) ? path : resolve('/', path);
    if (normal === '/' || this.#mtimes.has(normal)) return normal;
    return join(this.realpath(dirname(normal), linksFollowed), basename(normal));
  }

  #statOf(located: string): Stat | undefined {
    if (this.#stats.has(located)) return this.#stats.get(located);
    const mtime = located === '/' ? 0 : this.#mtimes.get(located);
    if (mtime === undefined) return undefined;
    const stat = this.#volume.lstatSync(located);
    const kind = stat.isFile() ? 'file' : stat.isDirectory() ? 'directory' : 'symlink';
    const found: Stat = { kind, size: Number(stat.size), mode: Number(stat.mode) & 0o7777, mtime };
    this.#stats.set(located, found);
    return found;
  }

  #noteChange(located: string): void {
    this.#dirty.add(located);
    this.#stats.delete(located);
  }

  /**
   * Each write gets a later time than the last, so files sort by age even if the clock has not
   * moved.
   */
  #setMtime(located: string, mtime?: number): void {
    if (mtime === undefined) this.#latestMtime = Math.max(this.#now(), this.#latestMtime + 0.01);
    this.#mtimes.set(located, mtime ?? this.#latestMtime);
    this.#noteChange(located);
  }

  #checkCapacity(located: string, growth: number): void {
    const { megabytes, entries } = CAPACITY;
    const tooManyEntries = !this.#mtimes.has(located) && this.#mtimes.size >= entries;
    if (!tooManyEntries && this.#bytesUsed + growth <= megabytes * 2 ** 20) return;
    throw new FileError(
      'ENOSPC',
      `the workspace is full. The sandbox holds ${megabytes} MB in at most ` +
        `${entries.toLocaleString('en')} files and folders. Delete something, or go back a step.`,
    );
  }
}
