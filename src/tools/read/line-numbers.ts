/** Puts each line after its number and a tab, which is how the model sees a file. */
export function numbered(lines: string[], first: number): string {
  return lines.map((line, index) => `${first + index}\t${line}`).join('\n');
}

/** Returns the lines that `numbered` was given. */
export function withoutNumbers(text: string): string[] {
  return text === '' ? [] : text.split('\n').map((line) => line.replace(/^\d+\t/, ''));
}
