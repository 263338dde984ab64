// Names for the nodes of a parsed command line, and a way to search them. just-bash's browser
// build does not export these types, so they are derived from what its parser returns.
import type { Bash } from 'just-bash/browser';

export type ShellScript = ReturnType<Bash['transform']>['ast'];
export type Statement = ShellScript['statements'][number];
export type Pipeline = Statement['pipelines'][number];
export type CommandNode = Pipeline['commands'][number];
export type SimpleCommand = Extract<CommandNode, { type: 'SimpleCommand' }>;
export type Redirect = SimpleCommand['redirections'][number];
export type WordNode = SimpleCommand['args'][number];
export type WordPart = WordNode['parts'][number];

export type Node = Statement | Pipeline | CommandNode | WordNode | WordPart;

/**
 * Yields every node of one type, outermost first. The caller may change a node, and the search
 * then continues into its new children.
 */
export function* nodesOf<Type extends Node['type']>(
  tree: unknown,
  type: Type,
): Generator<Extract<Node, { type: Type }>> {
  if (typeof tree !== 'object' || tree === null) return;
  if ('type' in tree && tree.type === type) yield tree as Extract<Node, { type: Type }>;
  for (const child of Object.values(tree)) yield* nodesOf(child, type);
}

/** Replaces each command with what `replace` returns. What it returns is not visited again. */
export function replaceCommands(
  tree: ShellScript,
  replace: (command: CommandNode) => CommandNode,
): void {
  for (const pipeline of [...nodesOf(tree, 'Pipeline')])
    pipeline.commands = pipeline.commands.map(replace);
}

/** Makes a statement that runs just this command. */
export const statementOf = (command: CommandNode): Statement => ({
  type: 'Statement',
  pipelines: [{ type: 'Pipeline', commands: [command], negated: false }],
  operators: [],
  background: false,
});
