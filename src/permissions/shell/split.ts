// Splits a command line into its simple commands and redirects, however deeply they are nested, and
// notes what about its syntax would keep Claude Code from approving it.
import { outlineOf } from '../../shell-syntax/outline.ts';
import type {
  Node,
  ShellScript,
  SimpleCommand,
  Statement,
} from '../../shell-syntax/syntax-tree.ts';
import { quotedText, readWord, type Word } from '../../shell-syntax/words.ts';
import type { Complication, Obstacle } from '../obstacle.ts';
import type { Command } from './command.ts';
import { findComplication } from './complications.ts';
import { findObstacle } from './obstacles.ts';

export interface Redirect {
  operator: string;
  target: Word;
}

export interface SplitLine {
  /** The commands and redirects, in the order in which they are written. */
  pieces: (Command | Redirect)[];
  /** Whether the line is one chain of `&&`, so that a failure skips all that follows. */
  isChain: boolean;
  setsVariable?: boolean;
  obstacle?: Obstacle;
  complication?: Complication;
}

export const isCommand = (piece: Command | Redirect): piece is Command => 'words' in piece;

/** `parse` throws on a syntax error. */
export function splitLine(line: string, parse: (line: string) => ShellScript): SplitLine {
  try {
    const script = parse(line);
    const source = { line, outline: outlineOf(line), script, nodes: nodesIn(script) };
    const [first, ...later] = script.statements;
    return {
      pieces: piecesOf(source.nodes),
      isChain: later.length === 0 && first !== undefined && isChain(first),
      setsVariable: source.nodes.some(setsVariable),
      obstacle: findObstacle(source),
      complication: findComplication(source),
    };
  } catch {
    return { pieces: roughCommandsOf(line), isChain: false, obstacle: 'syntax-error' };
  }
}

const isChain = ({ operators, pipelines }: Statement) =>
  !operators.includes('||') && pipelines.every(({ commands }) => commands.length === 1);

const setsVariable = (node: Node) =>
  node.type === 'For' ||
  (node.type === 'SimpleCommand' && !node.name && node.assignments.length > 0);

/** Walks every field of the tree, so that no kind of syntax can hide a command. */
function nodesIn(tree: object, found: Node[] = []): Node[] {
  const children: unknown[] = Array.isArray(tree) ? tree : Object.values(tree);
  for (const child of children) {
    if (typeof child !== 'object' || child === null) continue;
    const node = child as Node;
    // The `cat` in `"$(cat <<'EOF' … EOF)"` only quotes text, and is not judged as a command.
    if (node.type === 'CommandSubstitution' && quotedText(node.body) !== undefined) continue;
    if (node.type === 'Literal') continue;
    if ('type' in node) found.push(node);
    nodesIn(node, found);
  }
  return found;
}

function piecesOf(nodes: Node[]): SplitLine['pieces'] {
  const pieces: SplitLine['pieces'] = [];
  const variables = new Map<string, string>();
  const afterAPipe = new Set<Node>(
    nodes.flatMap((node) => (node.type === 'Pipeline' ? node.commands.slice(1) : [])),
  );
  for (const node of nodes) {
    if (node.type === 'SimpleCommand') {
      const isFedText = afterAPipe.has(node) || node.redirections.some(suppliesText);
      const command = { ...commandOf(node, variables), isFedText };
      if (command.words.length > 0) pieces.push(command);
      else for (const { name, value } of command.assignments) variables.set(name, value);
    }
    for (const { operator, target } of 'redirections' in node ? node.redirections : []) {
      if (target.type === 'HereDoc' || operator === '<<<') continue;
      const redirect = { operator, target: readWord(target, variables) };
      if (namesAFile(redirect)) pieces.push(redirect);
    }
  }
  return pieces;
}

const suppliesText = ({ operator }: { operator: string }) => operator.startsWith('<<');

function commandOf({ name, args, assignments }: SimpleCommand, variables: Map<string, string>) {
  return {
    words: (name ? [name, ...args] : []).map((word) => readWord(word, variables)),
    assignments: assignments.map(({ name, value }) => ({
      ...readWord(value ?? { parts: [] }, variables),
      name,
    })),
  };
}

/** `2>&1` names another stream, and `/dev/null` discards what it is given. */
function namesAFile({ operator, target: { value } }: Redirect): boolean {
  return value !== '/dev/null' && !(operator.endsWith('&') && /^(\d+|-)$/.test(value));
}

/** Deny rules still apply to a line that cannot be parsed, so it is cut at every operator. */
function roughCommandsOf(line: string): Command[] {
  return line
    .split(/[;&|\n]/)
    .map((text) => text.match(/\S+/g)?.map((value) => ({ value, spelling: value })) ?? [])
    .filter((words) => words.length > 0)
    .map((words) => ({ words, assignments: [] }));
}
