import { BRACKETS, literal, translateBrackets } from './brackets.ts';

const TOKEN = new RegExp(`${BRACKETS.source}|\\*+|.`, 'gsu');

function translateToken(token: string): string {
  if (token.startsWith('*')) return '.*';
  if (token === '?') return '.';
  return /^\[./s.test(token) ? translateBrackets(token.replace(/^\[!/, '[^')) : literal(token);
}

/** Returns a test of whether a name fits any of the globs, such as those of `--exclude`. */
export function anyGlob(globs: string[]): (name: string) => boolean {
  const patterns = globs.map(
    (glob) => new RegExp(`^${glob.replace(TOKEN, translateToken)}$`, 'su'),
  );
  return (name) => patterns.some((pattern) => pattern.test(name));
}
