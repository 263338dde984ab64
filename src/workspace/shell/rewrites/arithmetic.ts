import { parseCommand } from '../../../shell-syntax/parse.ts';
import { nodesOf, type ShellScript } from '../../../shell-syntax/syntax-tree.ts';

const SPLIT_OPERATOR = /([<>]) =/g;

/** just-bash reads `((n>=2))` as `n > =2`. It reads `$((n>=2))` correctly. */
export function rejoinComparisons(ast: ShellScript): void {
  for (const command of nodesOf(ast, 'ArithmeticCommand')) {
    const text = command.expression.originalText ?? '';
    const joined = text.replace(SPLIT_OPERATOR, '$1=');
    if (joined === text) continue;
    const [expansion] = nodesOf(parseCommand(`: $((${joined}))`), 'ArithmeticExpansion');
    if (expansion) command.expression = expansion.expression;
  }
}
