// A hook's `if` holds a permission rule, and the hook runs only for the calls that it matches. When
// a command line cannot be analysed, the hook runs, since it may be the user's guard.
import type { PolicyContext } from './context.ts';
import type { PermissionRequest } from './decision.ts';
import { ruleForCommand } from './match/find-rule.ts';
import { pathRuleFor } from './match/path.ts';
import { coversTool } from './match/tool.ts';
import { isOpaque } from './obstacle.ts';
import { absolutePath } from './resolved-path.ts';
import { parseRule, type Rule } from './rule.ts';
import { unwrappedSpellings } from './shell/spellings.ts';
import { isCommand, splitLine } from './shell/split.ts';

export function meetsCondition(
  condition: string,
  { tool, access }: PermissionRequest,
  context: PolicyContext,
): boolean {
  const parsed = parseRule(condition);
  if (!parsed) return false;
  // A condition is matched as a deny rule of the project's would be.
  const rule: Rule = { ...parsed, text: condition, list: 'deny', scope: 'project', file: '' };
  if (coversTool(rule, tool)) return true;
  // Unlike a permission rule, `Edit(*.md)` here covers only the Edit tool, and not Write.
  if (rule.tool !== tool) return false;

  if (access.kind === 'command') return matchesLine(rule, access.command, context);
  if (access.kind !== 'read' && access.kind !== 'edit') return false;
  return pathRuleFor([rule], tool, absolutePath(access.path, context), context) !== undefined;
}

function matchesLine(rule: Rule, line: string, { parseShell }: PolicyContext): boolean {
  const { pieces, obstacle } = splitLine(line, parseShell);
  const commands = pieces.filter(isCommand);
  if (ruleForCommand([rule], commands.flatMap(unwrappedSpellings))) return true;
  // A lone `echo "$(whoami)"` is understood here. Recorded in reports/84925-hook-with-an-if.
  const isUnderstood = obstacle === 'quoted-expansion' && commands.length <= 2;
  return isOpaque(obstacle) && obstacle !== 'syntax-error' && !isUnderstood;
}
