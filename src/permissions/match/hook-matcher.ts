import { TOOL_ALIASES } from '../rule.ts';

const LIST_OF_NAMES = /^[\w|, -]+$/;

/** A list of names, such as `Edit|Write`, must match whole. Anything else is a regular expression. */
export function matchesTool(matcher: string, toolName: string): boolean {
  if (matcher === '' || matcher === '*') return true;
  const names = namesOf(toolName);
  if (LIST_OF_NAMES.test(matcher)) {
    return matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
  }
  try {
    const pattern = new RegExp(matcher);
    return names.some((name) => pattern.test(name));
  } catch {
    // An invalid regular expression matches no tool.
    return false;
  }
}

/** A tool also answers to its former names, so the matcher `Task` still chooses Agent. */
function namesOf(toolName: string): string[] {
  const aliases = [...TOOL_ALIASES].filter(([, current]) => current === toolName);
  return [toolName, ...aliases.map(([former]) => former)];
}
