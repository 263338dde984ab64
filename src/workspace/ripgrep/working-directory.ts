const ALIAS = '/.working-directory-alias-';

/**
 * A WASI program always runs in `/`. So rg is given symlinks in `/` that lead to the real working
 * directory, and their names are removed from its output. rg repeats a path as it was spelt, so
 * there is one link for each way to spell the directory.
 */
export class WorkingDirectory {
  /** Each link's target, by its path. */
  readonly links: ReadonlyMap<string, string>;
  readonly #spellings: string[];

  constructor(cwd: string) {
    this.#spellings = [cwd.replace(/\/?$/, '/'), './', ''];
    this.links = new Map(this.#spellings.map((_, index) => [ALIAS + index, cwd]));
  }

  /** Converts a path to an absolute one for rg. The empty path means the working directory. */
  path(path: string): string {
    const index = this.#spellings.findIndex((spelling) => `${path}/`.startsWith(spelling));
    const spelling = this.#spellings[index] ?? '';
    if (spelling === '' && path.startsWith('/')) return path;
    return `${ALIAS}${index}/${path.slice(spelling.length)}`;
  }

  /** A glob with a slash before its end is anchored to the working directory. */
  glob(glob: string): string {
    const anchored = /\/./.test(glob);
    return anchored ? glob.replace(/^(!?)(?!!|\*\*\/)\/?/, `$1${ALIAS}?/`) : glob;
  }

  restore(output: string): string {
    return this.#spellings.reduce(
      (text, spelling, index) => text.replaceAll(`${ALIAS}${index}/`, () => spelling),
      output.replaceAll(`${ALIAS}?/`, ''),
    );
  }
}
