/**
 * Whether `text` is `pieces` in order, with any text between them. Unlike a regular expression, it
 * never backtracks, so a rule with many stars is still quick.
 */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = ''] = pieces;
  const last = pieces.at(-1) ?? '';
  if (pieces.length === 1) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let position = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, position);
    if (found === -1) return false;
    position = found + piece.length;
  }
  return text.length - last.length >= position;
}

/** Whether `text` matches `pattern`, in which `*` stands for any text, spaces included. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return pattern.includes('*') ? matchesPieces(pattern.split('*'), text) : pattern === text;
}
