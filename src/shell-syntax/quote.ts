/** Writes any text as one word of a command line. */
export function quoteWord(word: string): string {
  return /^[\w./:+@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
