import { Bash } from 'just-bash/browser';
import type { ShellScript } from './parse.ts';

export type Statement = ShellScript['statements'][number];
type Command = Statement['pipelines'][number]['commands'][number];
export type SimpleCommand = Extract<Command, { type: 'SimpleCommand' }>;
type Word = SimpleCommand['args'][number];
type Node = Statement | Command | Word['parts'][number];

/** Every node of one type, outermost first. A node may be changed before its children are found. */
export function* nodesOf<Type extends Node['type']>(
  tree: unknown,
  type: Type,
): Generator<Extract<Node, { type: Type }>> {
  if (typeof tree !== 'object' || tree === null) return;
  if ('type' in tree && tree.type === type) yield tree as Extract<Node, { type: Type }>;
  for (const child of Object.values(tree)) yield* nodesOf(child, type);
}

/** The text of a word, if it has no expansion in it. */
export function literalText(word: Pick<Word, 'parts'> | null): string | undefined {
  const texts = word?.parts.map((part) => {
    if (part.type === 'DoubleQuoted') return literalText(part);
    return part.type === 'Literal' || part.type === 'SingleQuoted' ? part.value : undefined;
  });
  return texts?.includes(undefined) ? undefined : texts?.join('');
}

/** just-bash's printer is reached only through a transform. */
export function printShell(statements: Statement[]): string {
  const printer = new Bash({ commands: [] });
  const ast: ShellScript = { type: 'Script', statements };
  printer.registerTransformPlugin({ name: 'print', transform: () => ({ ast }) });
  return printer.transform('').script;
}
