// How Edit finds and replaces text. Matching is exact, with one exception: models tend to write
// straight quotes where a file has curly ones, so the two kinds may stand for each other.

const QUOTES = [
  { straight: '"', opening: '“', closing: '”' },
  { straight: "'", opening: '‘', closing: '’' },
];

export interface Replacement {
  /** How often the old text occurs. */
  matches: number;
  /** The text after the replacement. */
  text: string;
}

export function replaceText(text: string, oldText: string, newText: string): Replacement {
  const found = findText(text, oldText);
  if (found === undefined) return { matches: 0, text };

  const replacement = found === oldText ? newText : matchQuoteStyle(newText, found);
  // Deleting text that ends a line deletes the line break too, so that no blank line is left. This
  // can join two lines, and it leaves any matches that do not end a line. Claude Code does the
  // same, as the recorded cases named edit/delete-* show.
  const deletesLineBreak = newText === '' && !found.endsWith('\n') && text.includes(`${found}\n`);
  return {
    matches: text.split(found).length - 1,
    text: text.split(deletesLineBreak ? `${found}\n` : found).join(replacement),
  };
}

/** Returns the wanted text as the file spells it, or undefined if it is not there. */
function findText(text: string, wanted: string): string | undefined {
  if (text.includes(wanted)) return wanted;
  const start = straightenQuotes(text).indexOf(straightenQuotes(wanted));
  return start === -1 ? undefined : text.slice(start, start + wanted.length);
}

function straightenQuotes(text: string): string {
  return text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
}

/** Curls each kind of quote that is curly in `example`, so that the file keeps its style. */
function matchQuoteStyle(text: string, example: string): string {
  let result = text;
  for (const { straight, opening, closing } of QUOTES) {
    if (!example.includes(opening) && !example.includes(closing)) continue;
    // A quote opens at the start, or after a space, a bracket or a dash. Any other closes.
    const opens = new RegExp(`(?<=^|[\\s([{–—])${straight}`, 'g');
    result = result.replace(opens, opening).replaceAll(straight, closing);
  }
  return result;
}
