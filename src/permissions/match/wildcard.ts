/**
 * Whether `text` is `pieces` in order, with any text between them. Unlike a regular expression, it
 * never backtracks, so a rule with many stars is still quick.
 */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = '', ...rest] = pieces;
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found === -1) return false;
    position = found + piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

/** Whether `text` matches `pattern`, in which `*` stands for any text, spaces included. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return pattern.includes('*') ? matchesPieces(pattern.split('*'), text) : pattern === text;
}
