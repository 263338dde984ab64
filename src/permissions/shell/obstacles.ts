// Finds the syntax that keeps Claude Code from judging a line part by part. word-obstacles.ts looks
// inside each word, and this module looks at everything around the words.
import { withoutHereDocuments } from '../../shell-syntax/outline.ts';
import type { Node, ShellScript, SimpleCommand } from '../../shell-syntax/syntax-tree.ts';
import { readWord } from '../../shell-syntax/words.ts';
import { isOpaque, yieldsToExactRule, type Obstacle } from '../obstacle.ts';
import { isPowerful } from '../programs/variables.ts';
import type { Source } from './source.ts';
import { findWordObstacles } from './word-obstacles.ts';

const MAX_LINE_LENGTH = 10_000;

/** These are matched against the line's outline, in which only an expansion shows through quotes. */
const PATTERNS: [Obstacle, RegExp][] = [
  ['variable', /\$\{|\$(\s|$)/],
  ['escapes', /\$'/],
  ['braces', /\{['"]/],
  // A here-document's marker must be quoted, and must end its line.
  ['here-document', /(?<!<)<<(?!<)(?!-?\s*(''|"")[ \t]*(\n|$))/],
  // These close a stream, or give a command more arguments after a redirect.
  ['awkward-redirect', />&-|[<>]&?[ \t]*[^\s<>&|;()]+[ \t]+(?!\d?[<>])[^\s<>&|;()#\\]/],
];

/** A backslash before a space or a line break counts even in quotes, unless it just continues the line. */
const ESCAPED_SPACE = /(?<!\\)\\[ \t]|[^\s\\]\\\n/;

/** If there are several, the one with the greatest effect is returned. */
export function findObstacle(source: Source): Obstacle | undefined {
  const { line, outline, nodes } = source;
  if (line.length > MAX_LINE_LENGTH) return 'too-long';
  if (ESCAPED_SPACE.test(withoutHereDocuments(line))) return 'escapes';
  const found = [
    ...nodes.flatMap((node) => obstacleAt(node, source) ?? []),
    ...findWordObstacles(nodes),
    ...PATTERNS.filter(([, pattern]) => pattern.test(outline)).map(([obstacle]) => obstacle),
  ];
  return found.find(isOpaque) ?? found.find((each) => !yieldsToExactRule(each)) ?? found[0];
}

function obstacleAt(node: Node, source: Source): Obstacle | undefined {
  switch (node.type) {
    case 'Statement':
      if (node.deferredError) return 'syntax-error';
      return node.background ? 'background' : undefined;
    case 'SimpleCommand':
      return obstacleInCommand(node);
    case 'CommandSubstitution':
      return commandsIn(node.body).length > 1 ? 'nested-commands' : undefined;
    case 'Subshell':
      return isWholeLine(node, source) ? 'subshell' : 'grouping';
    case 'Group':
    case 'FunctionDef':
    case 'Case':
      return 'grouping';
    case 'CStyleFor':
    case 'ArithmeticCommand':
      return 'arithmetic';
    case 'ConditionalCommand':
      return 'conditional';
    case 'If':
    case 'For':
    case 'While':
    case 'Until':
      return node.redirections.length > 0 ? 'awkward-redirect' : undefined;
    default:
      return undefined;
  }
}

function obstacleInCommand(command: SimpleCommand): Obstacle | undefined {
  const { name, args, assignments, redirections } = command;
  if (!name) {
    // The parser lets a line end in `|`, and gives the pipe an empty command.
    if (assignments.length + redirections.length === 0) return 'syntax-error';
    if (assignments.length === 0) return 'awkward-redirect';
    const isRisky = assignments.length > 1 || assignments.some((each) => isPowerful(each.name));
    return isRisky ? 'assignment' : undefined;
  }
  const hasBareEquals = args.some(
    ({ parts: [first] }) => first?.type === 'Literal' && /^=(\w|$)/.test(first.value),
  );
  return hasBareEquals && readWord(name).value !== '[' ? 'bare-equals' : undefined;
}

const commandsIn = ({ statements }: ShellScript) =>
  statements.flatMap(({ pipelines }) => pipelines.flatMap(({ commands }) => commands));

function isWholeLine(subshell: Node, { script }: Source): boolean {
  const commands = commandsIn(script);
  const [first] = commands;
  return commands.length === 1 && first === subshell && first.redirections.length === 0;
}
