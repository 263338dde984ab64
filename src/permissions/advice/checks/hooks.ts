// Finds the hooks that are valid and turned on, but that no call can set off.
import { matchesTool } from '../../match/hook-matcher.ts';
import { parseRule } from '../../rule.ts';
import type { Hook } from '../../settings/hook.ts';
import { asCode } from '../../settings/problem.ts';
import { TOOL_NAMES } from './tool-names.ts';

/** Says why a hook never runs. A matcher for a tool that is unknown here is taken on trust. */
export function whyHookNeverRuns({ matcher, if: condition }: Hook): string | undefined {
  if (condition && !parseRule(condition)) return `its \`if\`, ${asCode(condition)}, is not a rule`;
  if (/mcp/.test(matcher) || TOOL_NAMES.some((name) => matchesTool(matcher, name)))
    return undefined;
  const its = `its matcher, ${asCode(matcher)},`;
  if (TOOL_NAMES.some((name) => matcher.startsWith(`${name}(`) || matcher.startsWith(`${name}:`)))
    return `${its} is tried on the tool’s name alone. A rule goes in \`if\``;
  const names = matcher.toLowerCase().split(/\s*[|,]\s*/);
  const meant = TOOL_NAMES.find((name) => names.includes(name.toLowerCase()));
  if (meant) return `${its} is case-sensitive, and the tool is \`${meant}\``;
  return matcher.startsWith('*') ? `${its} is not a valid regular expression` : undefined;
}
