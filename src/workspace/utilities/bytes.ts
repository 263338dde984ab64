// sed and grep work on text, but must leave alone any byte that is not UTF-8. Each such byte is
// decoded to a lone surrogate, which real text never holds, and is encoded back to the same byte.
// Python calls this "surrogateescape".
import { Buffer } from 'buffer';

const FIRST_SURROGATE = 0xdc00;
/** The characters that stand for stray bytes, written for use inside a regular expression's `[]`. */
export const STRAY_BYTES = '\\udc80-\\udcff';
const STRAY_BYTE = new RegExp(`([${STRAY_BYTES}])`, 'u');
/** As many bytes as the first one says that its character has, or else one byte beyond ASCII. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

export function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes);
  const text = buffer.toString();
  return text.includes('\ufffd') ? buffer.toString('latin1').replace(SEQUENCE, decodeOne) : text;
}

function decodeOne(sequence: string): string {
  const bytes = Buffer.from(sequence, 'latin1');
  const character = bytes.toString();
  if (bytes.equals(Buffer.from(character))) return character;
  return String.fromCharCode(...[...bytes].map((byte) => FIRST_SURROGATE + byte));
}

export function encode(text: string): Uint8Array {
  const pieces = text.split(STRAY_BYTE);
  return Buffer.concat(
    pieces.map((piece, index) =>
      index % 2 === 0 ? Buffer.from(piece) : Buffer.from([piece.charCodeAt(0) - FIRST_SURROGATE]),
    ),
  );
}

export const hasStrayBytes = (text: string) => STRAY_BYTE.test(text);

/** The character for one byte, as an escape such as `\xe9` names it. */
export const byteCharacter = (byte: number) =>
  String.fromCharCode(byte < 0x80 ? byte : FIRST_SURROGATE + byte);

/** Splits text into lines, without their ends. A final newline does not start another line. */
export function linesOf(text: string, separator = '\n'): string[] {
  const lines = text.split(separator);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
