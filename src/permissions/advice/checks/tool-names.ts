// Finds the rules that name no tool, or that give a tool a specifier which it does not take.
import { isMisspelling } from '../../../text/misspelling.ts';
import { wordsIn } from '../../programs/program.ts';
import { isGuardList, type Rule } from '../../rule.ts';
import { neverMatches, type Check } from '../finding.ts';

/** Claude Code's tools, past and present, whether or not the course models them. */
export const TOOL_NAMES =
  wordsIn(`Bash Read Edit Write Glob Grep WebFetch WebSearch Agent Task Skill
  NotebookEdit NotebookRead MultiEdit LS TodoWrite TodoRead TaskOutput TaskStop TaskCreate TaskGet
  TaskList TaskUpdate BashOutput KillBash KillShell PowerShell Monitor LSP SlashCommand ToolSearch
  AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree CronCreate CronDelete
  CronList SendMessage TeamCreate TeamDelete ListMcpResourcesTool ReadMcpResourceTool RunCode`);

const PATH_RULE_FOR = new Map([
  ...wordsIn('Write MultiEdit NotebookEdit').map((tool) => [tool, 'Edit'] as const),
  ...wordsIn('Glob Grep LS NotebookRead').map((tool) => [tool, 'Read'] as const),
]);

/** Guesses the rule for a program or a file that was listed with no tool around it. */
export function guessRuleFor(text: string, { list }: Pick<Rule, 'list'>): string {
  const isPath = /^[^ ]*[./][^ ]*$/.test(text) && !/\.sh$|:\*$/.test(text);
  if (isPath) return `Read(${text})`;
  return isGuardList(list) && !text.includes('*') ? `Bash(${text} *)` : `Bash(${text})`;
}

export const checkToolName: Check = (rule) => {
  const { tool, text, specifier } = rule;
  if (TOOL_NAMES.includes(tool)) return undefined;
  if (rule.list === 'allow' && tool.includes('*') && !/^mcp__[^*]+__/.test(tool)) {
    const server = /^mcp__[^*]+(?=\*$)/.exec(text)?.[0];
    return neverMatches(rule, 'an allow rule must name its tool or MCP server in full', server);
  }
  if (tool.startsWith('mcp__')) return undefined;

  const renamed = (name: string) => name + text.slice(tool.length);
  const inOtherCase = TOOL_NAMES.find((name) => name.toLowerCase() === tool.toLowerCase());
  if (inOtherCase) return neverMatches(rule, 'tool names are case-sensitive', renamed(inOtherCase));
  // A star can stand for a part of a tool's name, as in `Web*` and `*delete*`.
  if (/^(mcp_?\*|\*|[A-Z]\w*\*)[^.]*$/.test(tool)) return undefined;
  if (/^mcp[_.-]/i.test(tool))
    return neverMatches(rule, 'an MCP tool is written `mcp__server__tool`');
  if (!/^[A-Z][A-Za-z\d]*$/.test(tool)) {
    const replacement = specifier === undefined ? guessRuleFor(tool, rule) : undefined;
    return neverMatches(rule, 'a rule starts with a tool, such as `Bash` or `Read`', replacement);
  }
  const meant = TOOL_NAMES.find((name) => isMisspelling(tool, name));
  if (meant) return neverMatches(rule, `the tool is called \`${meant}\``, renamed(meant));
  return {
    kind: 'unknown-tool',
    severity: isGuardList(rule.list) ? 'warning' : 'note',
    fault: 'names no tool that this course knows of, so it may never match',
  };
};

/** A tool's main input, as in `file_path=.env`, which no rule can match by its name. */
const NAMED_INPUT = /^(command|file_path|notebook_path|path|url) ?(=|:(?!\*$)) ?/;

/** A guard can match any other input by its name, as `Agent(model:opus)` does. */
const isOnParameter = ({ list, specifier = '' }: Rule) =>
  isGuardList(list) && /^\w{2,}:/.test(specifier);

export const checkSpecifier: Check = (rule) => {
  const { tool, specifier } = rule;
  if (specifier === undefined) return undefined;
  const pathTool = PATH_RULE_FOR.get(tool);
  const instead = (inside: string) => `${tool}(${inside})`;

  if (pathTool || /^(Bash|Read|Edit|WebFetch)$/.test(tool)) {
    // In a command, `url=…` could set a variable.
    if (NAMED_INPUT.test(specifier) && (tool !== 'Bash' || specifier.startsWith('command'))) {
      const why = 'the brackets hold only the pattern, without the name of the input';
      return neverMatches(rule, why, instead(specifier.replace(NAMED_INPUT, '')));
    }
    if (/^[^'"()]*\),? *(Bash|Read|Edit|Write|WebFetch)\(/.test(specifier))
      return neverMatches(rule, 'each rule needs an entry of its own in the list');
    if (specifier.includes('\u00A0')) {
      const why = 'it has a no-break space, as text copied from a web page can';
      return neverMatches(rule, why, instead(specifier.replaceAll('\u00A0', ' ')));
    }
    // A path pattern loses the spaces at its end, as a line of .gitignore does.
    if (specifier.startsWith(' ') || (specifier.endsWith(' ') && !/^(Read|Edit)$/.test(tool)))
      return neverMatches(
        rule,
        'spaces at its ends count as part of it',
        instead(specifier.trim()),
      );
  }
  if (tool === 'WebFetch') return checkHost(rule, specifier);
  if (isOnParameter(rule)) return undefined;
  if (pathTool)
    return neverMatches(
      rule,
      'only `Read` and `Edit` rules take a path',
      `${pathTool}(${specifier})`,
    );
  if (tool !== 'WebSearch' && !tool.startsWith('mcp__')) return undefined;
  return neverMatches(rule, 'this tool takes no pattern in brackets');
};

function checkHost(rule: Rule, specifier: string) {
  if (/^(domain:([^/: ]+|\[.+\])|prompt:.*)$/.test(specifier)) return undefined;
  const host = specifier.replace(/^(domain[:=] ?)?([\w*]+:\/\/)?/, '').replace(/[/:].*/s, '');
  // In `*example.com*`, the last star stood for the rest of the address.
  const replacement = `WebFetch(domain:${host.replace(/(?<=\w)\*$/, '')})`;
  return neverMatches(rule, 'it must name a bare host, after `domain:`', replacement);
}
