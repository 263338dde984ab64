// Claude Code trusts its table of programs only in a plainly written line. `ls && pwd` runs unasked,
// but the same commands on two lines ask, and so does `ls # look around`.
import type { Node } from '../../shell-syntax/syntax-tree.ts';
import type { Complication } from '../obstacle.ts';
import type { Source } from './source.ts';

/** These are matched against the line's outline, in which only an expansion shows through quotes. */
const PATTERNS: [Complication, RegExp][] = [
  ['assignment', /(^|[;&|])\s*export\s/],
  ['comment', /(^|\s)#/],
  ['line-break', /\n/],
  ['expansion', /[$`]|(^|[\s=:])~/],
  ['special-character', /[!{}[\]]|\s=|[^\t -~]/],
  // The usual operators are `&&`, `||`, `;`, `|`, `<`, `>`, `>>`, `2>` and `2>&1`.
  ['unusual-operator', /\|&|&>|>\||<<|\s[3-9][<>]|>&(?![12])|;\s*$|^\s*\d?[<>]/],
];

function complicationOf(node: Node): Complication | undefined {
  if (node.type === 'SimpleCommand' && node.assignments.length > 0) return 'assignment';
  if (node.type === 'Pipeline' && node.timed) return 'control-flow';
  return /^(If|For|While|Until)$/.test(node.type) ? 'control-flow' : undefined;
}

export function findComplication({ outline, nodes }: Source): Complication | undefined {
  const [inOutline] = PATTERNS.find(([, pattern]) => pattern.test(outline)) ?? [];
  return nodes.map(complicationOf).find(Boolean) ?? inOutline;
}
