// Writes the rule that matches one thing and as little else as the syntax of rules allows.
import type { PermissionRequest } from '../permissions/decision.ts';
import { hostOf } from '../permissions/match/tool.ts';
import { asTyped } from '../permissions/shell/spellings.ts';
import { fileToApprove, ruleToolFor, type Subject } from '../permissions/subject.ts';
import { displayPath, isWithin } from '../workspace/paths.ts';

/** A star in the command is escaped, or it would match anything. */
export const ruleForCommandText = (text: string) => `Bash(${text.replace(/[()*]/g, '\\$&')})`;

/** A file's name may hold characters that mean something in a pattern, as `[id].tsx` does. */
export const escapePath = (path: string) => path.replace(/[*?[\]()\\]/g, '\\$&');

/**
 * `root` is the directory that one slash starts from. Without it, paths start from the filesystem's
 * root, as they must in the user's settings.
 */
export function exactRuleFor(subject: Subject, request: PermissionRequest, root?: string): string {
  switch (subject.kind) {
    case 'line':
      return ruleForCommandText(subject.line.text);
    case 'command':
      return ruleForCommandText(asTyped(subject.command, subject.line.text));
    case 'path': {
      const { path } = fileToApprove(subject);
      const isInProject = root !== undefined && path !== root && isWithin(root, path);
      const pattern = escapePath(isInProject ? displayPath(root, path) : path);
      return `${ruleToolFor(subject.use)}(/${pattern})`;
    }
    case 'tool':
      return ruleForTool(request);
  }
}

function ruleForTool({ tool, input, access }: PermissionRequest): string {
  if (access.kind === 'fetch') return `${tool}(domain:${hostOf(access.url)})`;
  if (access.kind === 'agent') return `${tool}(${access.type})`;
  return tool === 'Skill' ? `Skill(${Object(input).skill})` : tool;
}
