import { Buffer } from 'buffer';
import { ToolFailure } from '../../agent/result.ts';
import type { Files } from '../../workspace/files.ts';

const BOM = '\uFEFF';

/** A file's text, with the details that are needed to save it in the same format. */
export interface TextFile {
  /** The text without its byte-order mark. Its line ends are unchanged. */
  text: string;
  bom: boolean;
  encoding: 'utf8' | 'utf16le';
  /** Whether every byte could be decoded. If not, saving the text would destroy data. */
  lossless: boolean;
}

export const NEW_FILE: TextFile = { text: '', bom: false, encoding: 'utf8', lossless: true };

/** Turns CRLF into LF. The model always sees text in this form, and Edit matches against it. */
export function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

export function loadText(files: Files, path: string): TextFile {
  const bytes = Buffer.from(files.read(path));
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8';
  const decoded = bytes.toString(encoding);
  const bom = decoded.startsWith(BOM);
  const lossless = !decoded.includes('\0') && Buffer.from(decoded, encoding).equals(bytes);
  return { text: bom ? decoded.slice(1) : decoded, bom, encoding, lossless };
}

/** Replaces `previous` with `text`, in the same encoding. */
export function saveText(files: Files, path: string, text: string, previous: TextFile): void {
  checkIsText(path, previous);
  if (files.lstat(path)?.kind === 'symlink') {
    const advice = `Change the file that it points to: ${files.realpath(path)}`;
    throw new ToolFailure('denied', `${path} is a symbolic link. ${advice}`);
  }
  const mark = previous.bom && !text.startsWith(BOM) ? BOM : '';
  files.write(path, Buffer.from(mark + text, previous.encoding), { parents: true });
}

export function checkIsText(path: string, { lossless }: TextFile): void {
  if (lossless) return;
  throw new ToolFailure(
    'other',
    `${path} is not UTF-8 text, and saving it as text would damage it. ` +
      `Convert it to UTF-8 first, or change it with a shell command.`,
  );
}

/** Edit and Write drop white space at the ends of lines, except in Markdown, where it has a meaning. */
export function trimTrailingSpaces(path: string, text: string): string {
  return /\.mdx?$/i.test(path) ? text : text.replace(/[^\r\n]+/g, (line) => line.trimEnd());
}
