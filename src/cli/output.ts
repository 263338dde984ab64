// Everything that a command prints may hold text from a user's files, so it all goes through here.
import { printable, printableJson } from '../text/control-characters.ts';

export function printLines(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(value)}\n`);
}

/** A heading with its lines indented below it, or nothing if it has no lines. */
export function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', heading, ...lines.map((line) => `  ${line}`)];
}
