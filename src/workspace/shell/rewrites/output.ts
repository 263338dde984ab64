// Rewrites that keep a line's output and its errors in the order that they were printed.
import { parseCommand } from '../../../shell-syntax/parse.ts';
import {
  nodesOf,
  type CommandNode,
  type Redirect,
  type ShellScript,
  type SimpleCommand,
  type Statement,
} from '../../../shell-syntax/syntax-tree.ts';
import { literalName, literalTarget } from '../../../shell-syntax/words.ts';
import { STREAMS_ARE_JOINED } from '../commands/bash.ts';
import { RUN_FILE } from '../commands/run-command.ts';

interface InheritedRedirects {
  /** The redirects for a command that ends a pipeline. */
  forLastCommand: Redirect[];
  /** The redirects for a command that a pipe follows. */
  beforePipe: Redirect[];
  /** True inside `$(…)`, where only the errors are redirected. */
  isErrorsOnly?: boolean;
}

export const redirectsIn = (text: string): Redirect[] => parseCommand(`: ${text}`).redirections;

const SHELLS = ['bash', 'sh', RUN_FILE];
const ERRORS_TO_OUTPUT = redirectsIn('2>&1');

const isOutput = ({ operator }: Redirect) => operator.includes('>');

function joinsStreams(redirect: Redirect): boolean {
  const { fd, operator } = redirect;
  return (
    operator.startsWith('&>') || (fd === 2 && operator === '>&' && literalTarget(redirect) === '1')
  );
}

/**
 * just-bash collects all of a group's output, and all of its errors, before it applies the group's
 * redirects. So `{ a; b; } 2>&1` puts a's errors after b's output. Copying the redirect onto each
 * command inside keeps the order.
 */
export function interleaveGroups(ast: ShellScript): void {
  const commands = [...nodesOf(ast, 'Pipeline')].flatMap((pipeline) => pipeline.commands);
  const joined = commands.filter(({ redirections }) => {
    const last = redirections.findLast(isOutput);
    return last !== undefined && joinsStreams(last);
  });
  for (const command of joined)
    redirectInside(command, { forLastCommand: ERRORS_TO_OUTPUT, beforePipe: [] });
}

/**
 * Gives redirects to each command in the statements, in front of its own, as if it had inherited
 * them.
 */
export function redirectEach(statements: Statement[], redirects: InheritedRedirects): void {
  for (const { commands, pipeStderr } of statements.flatMap(({ pipelines }) => pipelines)) {
    for (const [index, command] of commands.entries()) {
      // A definition's redirects would apply to every later call, and `|&` takes both streams.
      if (command.type === 'FunctionDef' || pipeStderr?.[index]) continue;
      if (command.type === 'SimpleCommand' && !command.name) {
        redirectSubstitution(command, redirects);
        continue;
      }
      const isLast = index === commands.length - 1;
      if (isLast && !command.redirections.some(isOutput)) redirectInside(command, redirects);
      command.redirections.unshift(...(isLast ? redirects.forLastCommand : redirects.beforePipe));
    }
  }
}

/** just-bash drops the errors of `x=$(cat missing)` if the assignment itself has a redirect. */
function redirectSubstitution(assignment: SimpleCommand, { beforePipe }: InheritedRedirects): void {
  const [substitution] = nodesOf(assignment, 'CommandSubstitution');
  const redirects = { forLastCommand: beforePipe, beforePipe, isErrorsOnly: true };
  redirectEach(substitution?.body.statements ?? [], redirects);
}

/** Passes redirects into a command whose two streams go to one place. */
function redirectInside(command: CommandNode, redirects: InheritedRedirects): void {
  redirectEach(statementsIn(command), redirects);
  if (command.type !== 'SimpleCommand' || !command.name) return;
  // A script has not been read yet, so the shell that will run it is told to keep the order.
  if (!redirects.isErrorsOnly && SHELLS.includes(literalName(command) ?? ''))
    command.assignments.push(...parseCommand(`${STREAMS_ARE_JOINED}=1`).assignments);
}

/** The statements that a compound command runs directly. */
function statementsIn(command: CommandNode): Statement[] {
  switch (command.type) {
    case 'If':
      return [
        ...command.clauses.flatMap(({ condition, body }) => [...condition, ...body]),
        ...(command.elseBody ?? []),
      ];
    case 'While':
    case 'Until':
      return [...command.condition, ...command.body];
    case 'Case':
      return command.items.flatMap(({ body }) => body);
    case 'For':
    case 'CStyleFor':
    case 'Group':
    case 'Subshell':
      return command.body;
    default:
      return [];
  }
}
