import { Buffer } from 'buffer';

const ESCAPES: Record<string, string> = { '\t': 't', '\n': 'n', '\r': 'r', '"': '"', '\\': '\\' };

/** Ends each line with a newline. */
export const lines = (list: string[]) => list.map((line) => `${line}\n`).join('');

/** Splits text into lines that keep their newlines. */
export const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Git's test for a binary file. */
export const isBinary = (bytes: Uint8Array) => bytes.subarray(0, 8000).includes(0);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const abbreviate = (oid: string) => oid.slice(0, 7);

/** Compares names as git does, regardless of locale. */
export const byCodeUnit = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Keeps a byte-order mark, since to git it is content. */
export const decode = (bytes: Uint8Array) => Buffer.from(bytes).toString();

/** Puts an unusual path in double quotes, with each byte beyond ASCII in octal. */
export function quotePath(path: string, { spaces = false } = {}): string {
  const escaped = Buffer.from(path)
    .toString('latin1')
    .replace(/[^ -~]|["\\]/g, (byte) => {
      return `\\${ESCAPES[byte] ?? byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
    });
  return escaped !== path || (spaces && path.includes(' ')) ? `"${escaped}"` : path;
}

/** Drops spaces at the ends of lines, blank lines that separate nothing, and the final newline. */
export const tidyMessage = (message: string) =>
  message
    .replace(/[^\S\n]+$/gm, '')
    .replace(/^\n+/, '')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd();

/** A commit message's first paragraph, as one line. */
export const subjectOf = (message: string) =>
  message
    .replace(/\n\n.*/s, '')
    .trimEnd()
    .replaceAll('\n', ' ');

export const bodyOf = (message: string) => /\n\n(.*)/s.exec(message)?.[1] ?? '';
