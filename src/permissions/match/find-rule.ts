// Searches one list of rules. A list can hold thousands, and is searched for every subject of every
// call, so it is sorted by kind and its patterns are parsed only once.
import type { PermissionRequest } from '../decision.ts';
import type { Rule } from '../rule.ts';
import { matchesPattern, parseCommandPattern, type CommandPattern } from './command.ts';
import { coversCall, coversTool } from './tool.ts';

interface RuleIndex {
  /** The rules that can match a call by its tool, its domain or a parameter, as `timeout:5` does. */
  onCalls: Rule[];
  onCommands: { rule: Rule; pattern: CommandPattern }[];
}

const indexes = new WeakMap<readonly Rule[], RuleIndex>();

function indexOf(rules: readonly Rule[]): RuleIndex {
  const index = indexes.get(rules) ?? {
    onCalls: rules.filter(
      ({ tool, specifier }) =>
        specifier === undefined || !/^(Bash|Read|Edit)$/.test(tool) || /^\w+:/.test(specifier),
    ),
    onCommands: rules.flatMap((rule) =>
      rule.tool === 'Bash' && rule.specifier
        ? { rule, pattern: parseCommandPattern(rule.specifier) }
        : [],
    ),
  };
  indexes.set(rules, index);
  return index;
}

/** Finds a rule that covers every call of a tool. */
export function ruleForTool(rules: readonly Rule[], tool: string): Rule | undefined {
  return indexOf(rules).onCalls.find((rule) => coversTool(rule, tool));
}

/** Finds the rules that cover a call by its tool, domain, subagent, skill or parameters. */
export function rulesForCall(rules: readonly Rule[], request: PermissionRequest): Rule[] {
  const covers = (rule: Rule) => coversTool(rule, request.tool) || coversCall(rule, request);
  return indexOf(rules).onCalls.filter(covers);
}

/** Finds a Bash rule that matches any of the spellings. `only` limits it to one kind of rule. */
export function ruleForCommand(
  rules: readonly Rule[],
  spellings: string[],
  only?: 'exact' | 'starred',
): Rule | undefined {
  return indexOf(rules).onCommands.find(({ pattern }) => {
    const kind = pattern.length === 1 ? 'exact' : 'starred';
    return (only ?? kind) === kind && spellings.some((text) => matchesPattern(pattern, text));
  })?.rule;
}
