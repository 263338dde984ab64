import { parseShell } from '../../../shell-syntax/parse.ts';
import {
  nodesOf,
  type CommandNode,
  type Pipeline,
  type ShellScript,
} from '../../../shell-syntax/syntax-tree.ts';
import { literalName } from '../../../shell-syntax/words.ts';

/**
 * Under `set -e`, just-bash exits when a command fails inside `check`, in `! check` or `check || recover`.
 * It rightly goes on inside the condition of an `if`, so such a function or group is put in one.
 */
export function protectConditions(ast: ShellScript): void {
  if (![...nodesOf(ast, 'SimpleCommand')].some((command) => literalName(command) === 'set')) return;
  const functions = [...nodesOf(ast, 'FunctionDef')].map(({ name }) => name);
  const hasBody = (command: CommandNode) =>
    'body' in command || functions.includes(literalName(command) ?? '');

  for (const { pipelines } of [...nodesOf(ast, 'Statement')]) {
    for (const [index, pipeline] of pipelines.entries()) {
      const isTested = pipeline.negated || index < pipelines.length - 1;
      if (isTested && pipeline.commands.some(hasBody)) pipelines[index] = asCondition(pipeline);
    }
  }
}

function asCondition(pipeline: Pipeline): Pipeline {
  // The `else` keeps the status, and its `&&` keeps that failure from ending the shell.
  const [wrapper = pipeline] = nodesOf(
    parseShell('if :; then :; else (exit $?) && :; fi'),
    'Pipeline',
  );
  const [placeholder] = nodesOf(wrapper, 'Statement');
  if (placeholder) placeholder.pipelines = [{ ...pipeline, negated: false }];
  return { ...wrapper, negated: pipeline.negated };
}
