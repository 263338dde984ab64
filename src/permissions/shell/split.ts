import type {
  CommandNode,
  ShellScript,
  SimpleCommand,
  Statement,
} from '../../shell-syntax/syntax-tree.ts';
import { quotedText, readWord, type Word } from '../../shell-syntax/words.ts';

/** One simple command of a line. */
export interface Command {
  /** The `NAME=value` assignments that come before the program's name. */
  assignments: { name: string; spelling: string }[];
  words: Word[];
  /** Whether it is negated, has a comment or a here-document, or is inside an `if` or a loop. */
  hasExtraSyntax: boolean;
  substituted: boolean;
}

export interface Redirect {
  operator: string;
  target: Word;
  writes: boolean;
  substituted: boolean;
}

export interface ParsedLine {
  /** The line's commands and redirects, in the order in which they are written. */
  pieces: (Command | Redirect)[];
  /** The first thing that keeps the line from being judged part by part, such as "a subshell". */
  unsupportedSyntax?: string;
}

const UNSUPPORTED_SYNTAX: Partial<Record<CommandNode['type'], string>> = {
  Subshell: 'a subshell',
  Group: 'a command group',
  FunctionDef: 'a function',
  Case: 'a `case`',
  CStyleFor: 'arithmetic',
  ArithmeticCommand: 'arithmetic',
  ConditionalCommand: 'a `[[ ]]` test',
};

interface Position {
  nested: boolean;
  substituted: boolean;
}

/** Finds every command and redirect in a line, however deeply it is nested. */
export function splitLine(script: ShellScript): ParsedLine {
  const line: ParsedLine = { pieces: [] };
  const variables = new Map<string, string>();

  function word(node: Parameters<typeof readWord>[0]): Word {
    const read = readWord(node, variables);
    line.unsupportedSyntax ??= read.unknown;
    return read;
  }

  function visitStatement({ pipelines, background, deferredError }: Statement, at: Position): void {
    if (deferredError) line.unsupportedSyntax ??= 'a syntax error';
    if (background) line.unsupportedSyntax ??= 'a `&`';
    for (const { commands, negated, pipeStderr } of pipelines) {
      if (pipeStderr?.includes(true)) line.unsupportedSyntax ??= 'a `|&`';
      for (const node of commands) visitCommand(node, { ...at, nested: at.nested || negated });
    }
  }

  function visitCommand(node: CommandNode, at: Position): void {
    line.unsupportedSyntax ??= UNSUPPORTED_SYNTAX[node.type];
    if (node.type === 'SimpleCommand') line.pieces.push(commandOf(node, at));
    if (node.type === 'For') node.words?.forEach(word);
    for (const { operator, target } of node.redirections) {
      const read = word(target.type === 'HereDoc' ? target.content : target);
      if (operator.startsWith('<<') || isNoFile(operator, read.value)) continue;
      line.pieces.push({
        operator,
        target: read,
        writes: operator !== '<',
        substituted: at.substituted,
      });
    }
    descend(node, { ...at, nested: at.nested || node.type !== 'SimpleCommand' });
  }

  function commandOf(node: SimpleCommand, { nested, substituted }: Position): Command {
    const words = (node.name ? [node.name, ...node.args] : []).map(word);
    const assignments = node.assignments.map(({ name, value }) => {
      const read = word(value ?? { parts: [] });
      if (words.length === 0) variables.set(name, read.value);
      return { name, spelling: `${name}=${read.spelling}` };
    });
    const hasHereDoc = node.redirections.some(({ operator }) => operator.startsWith('<<'));
    return { assignments, words, substituted, hasExtraSyntax: nested || hasHereDoc };
  }

  /** Walks every field, so that no kind of syntax can hide a command. */
  function descend(node: object, at: Position): void {
    for (const child of Object.values(node) as unknown[]) {
      if (typeof child !== 'object' || child === null) continue;
      const { type, body } = child as { type?: string; body: ShellScript };
      if (type === 'Statement') visitStatement(child as Statement, at);
      else if (type === 'CommandSubstitution' && quotedText(body) !== undefined) continue;
      else descend(child, type?.endsWith('Substitution') ? { ...at, substituted: true } : at);
    }
  }

  descend(script, { nested: false, substituted: false });
  return line;
}

function isNoFile(operator: string, target: string): boolean {
  return target === '/dev/null' || (operator.endsWith('&') && /^(\d+|-)$/.test(target));
}
