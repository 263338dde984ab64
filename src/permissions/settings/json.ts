// Parses the text of a settings file, and finds places in it. Settings are strict JSON. The more
// forgiving parser is used only to say where something is.
import { parse, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';

export type JsonObject = Record<string, unknown>;

/** The keys and indexes that lead from the top of a file to one value. */
export type JsonPath = readonly (string | number)[];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Returns the parsed object, or else a message that says what is wrong with the text. */
export function parseObject(text: string, subject = 'Settings'): JsonObject | string {
  if (text.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : `${subject} must be a JSON object, in curly brackets.`;
  } catch {
    return describeSyntaxError(text);
  }
}

/** Browsers word their errors differently, and some give no position. */
function describeSyntaxError(text: string): string {
  if (text.includes('\0')) return 'It is not UTF-8 text. Save it as UTF-8.';
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    return 'Invalid JSON: its brackets nest too deeply.';
  }
  const [first] = errors;
  if (!first) return 'Invalid JSON.';
  const lines = text.slice(0, first.offset).split('\n');
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return `Invalid JSON at line ${lines.length}, column ${column}: ${causeOf(first, text)}.`;
}

function causeOf({ error, offset }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  if (code === 'InvalidCommentToken') return 'comments are not allowed';
  const isClosingBracket = text[offset] === '}' || text[offset] === ']';
  if (isClosingBracket && text.slice(0, offset).trimEnd().endsWith(','))
    return 'remove the comma before this closing bracket';
  return code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** The line that a value starts on. For a value that is missing, it is the line of its parent. */
export function lineOf(text: string, path: JsonPath): number | undefined {
  let node: Node | undefined;
  try {
    node = parseTree(text);
  } catch {
    // This parser recurses, so it overflows the stack on nesting that `JSON.parse` accepts.
    return undefined;
  }
  for (const step of path) {
    const child = node && childOf(node, step);
    if (!child) break;
    node = child;
  }
  return node && text.slice(0, node.offset).split('\n').length;
}

export function childOf({ children = [] }: Node, step: string | number): Node | undefined {
  if (typeof step === 'number') return children[step];
  // If a key appears twice, the last one is the one that counts.
  const property = children.findLast((child) => child.children?.[0]?.value === step);
  return property?.children?.[1];
}
