// A custom subagent's `tools` and `disallowedTools` are lists of whole tools. Unlike a permission
// rule, an entry cannot pick out some calls: `Bash(git push *)` stands for all of Bash.
import { z } from 'zod';
import { TOOL_ALIASES } from '../../permissions/rule.ts';

/** Reads either `Read, Grep` or a YAML list into names. It is undefined if the field is unset. */
export const toolList = z
  .union([z.string(), z.array(z.string())])
  .nullish()
  .transform((written) => (written ? [written].flat().flatMap(namesIn) : undefined));

function namesIn(text: string): string[] {
  const names = text.replace(/\([^)]*\)/g, '').split(/[\s,]+/);
  return names.filter(Boolean).map((name) => TOOL_ALIASES.get(name) ?? name);
}

export function isListed(list: string[], toolName: string): boolean {
  return list.some(
    (entry) => entry === '*' || entry === toolName || coversMcpTool(entry, toolName),
  );
}

/** `mcp__notes` and `mcp__notes__*` cover one server's tools, and `mcp__*` covers every server's. */
function coversMcpTool(entry: string, toolName: string): boolean {
  const prefix = entry.endsWith('__*') ? entry.slice(0, -1) : `${entry}__`;
  return entry.startsWith('mcp__') && toolName.startsWith(prefix);
}
