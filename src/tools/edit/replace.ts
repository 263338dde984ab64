const QUOTES = [
  { straight: '"', opening: '“', closing: '”' },
  { straight: "'", opening: '‘', closing: '’' },
];

const straighten = (text: string) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");

export interface Replacement {
  /** How often the old text occurs. */
  matches: number;
  /** The text with every occurrence replaced. */
  text: string;
}

/** Edit's matching: exact, except that straight and curly quotes may stand for each other. */
export function replaceText(text: string, oldText: string, newText: string): Replacement {
  const start = text.includes(oldText)
    ? text.indexOf(oldText)
    : straighten(text).indexOf(straighten(oldText));
  if (start === -1) return { matches: 0, text };

  const found = text.slice(start, start + oldText.length);
  const replacement = found === oldText ? newText : curlLike(found, newText);
  // Deleting the end of a line takes its line break too.
  const takesBreak = newText === '' && !found.endsWith('\n') && text.includes(`${found}\n`);
  return {
    matches: text.split(found).length - 1,
    text: text.split(takesBreak ? `${found}\n` : found).join(replacement),
  };
}

/** Curls the kinds of quote that are curly in `model`. */
function curlLike(model: string, text: string): string {
  return QUOTES.filter(
    ({ opening, closing }) => model.includes(opening) || model.includes(closing),
  ).reduce(
    (curled, { straight, opening, closing }) =>
      curled
        .replace(new RegExp(`(?<=^|[\\s([{–—])${straight}`, 'g'), opening)
        .replaceAll(straight, closing),
    text,
  );
}
