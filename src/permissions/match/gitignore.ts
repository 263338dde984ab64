// Matches a path against one line of a .gitignore file, ignoring letter case. The libraries for this
// build a regular expression, which can take minutes to reject a deep path when a pattern has many
// `**` in it. This takes time in proportion to the pattern's length times the path's, at worst.

const STAR = Symbol('any number of items');

/** A test of one item, or a star. An item is a folder's name in a path, or a character in a name. */
type Token<Item> = typeof STAR | ((item: Item) => boolean);

export function compileGitignore(line: string): (relativePath: string) => boolean {
  const pattern = line.toLowerCase().replace(/(?<!\\) +$/, '');
  const names = pattern.split('/').filter(Boolean);
  // A slash anywhere but at the end ties the pattern to the top. Otherwise it matches at any depth.
  const start: Token<string>[] = /\/./.test(pattern) ? [] : [STAR];
  // `build` covers that name and all that is under it. `build/` covers only what is under it.
  const end: Token<string>[] = /\/(\*\*)?$/.test(pattern) ? [() => true, STAR] : [STAR];
  const tokens = [...start, ...names.map(compileName), ...end];
  return (path) => names.length > 0 && matches(tokens, path.toLowerCase().split('/'));
}

function compileName(name: string): Token<string> {
  if (name === '**') return STAR;
  const tokens = (name.match(/\\.|\[[^\]]+\]|./gsu) ?? []).map(compileCharacter);
  return (text) => matches(tokens, [...text]);
}

function compileCharacter(token: string): Token<string> {
  if (token === '*') return STAR;
  if (token === '?') return () => true;
  if (!/^\[.+\]$/su.test(token)) return (character) => character === token.replace(/^\\/, '');

  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) =>
    isNegated !== ranges.some(([, low = '', high = low]) => low <= character && character <= high);
}

/** On a mismatch, only the latest star needs to take one more item. Earlier stars are never revisited. */
function matches<Item>(tokens: Token<Item>[], items: Item[]): boolean {
  let [next, position] = [0, 0];
  let retry: { next: number; position: number } | undefined;
  while (position < items.length) {
    const token = tokens[next];
    if (token === STAR) {
      retry = { next: ++next, position };
    } else if (token?.(items[position] as Item)) {
      next++;
      position++;
    } else if (retry) {
      [next, position] = [retry.next, ++retry.position];
    } else {
      return false;
    }
  }
  return tokens.slice(next).every((token) => token === STAR);
}
