// Works out what "don't ask again" would save. It is offered only where a rule, a mode or a directory
// can stop the prompt. Like Claude Code, it saves at most five rules, even if a line needs more.
import { dirname } from 'pathe';
import type { CallContext } from './context.ts';
import type { Grant, PermissionRequest } from './decision.ts';
import type { Judgement } from './evidence.ts';
import { hostOf } from './match/tool.ts';
import { programNamed } from './programs/table.ts';
import { isReadOnly, isSimpleEdit, textOf, type Command } from './shell/command.ts';
import { asTyped, unsafeVariable } from './shell/spellings.ts';
import type { CommandSubject, PathSubject } from './subject.ts';

const MAX_RULES_SAVED = 5;
const SUBCOMMAND = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;

/** Combines the grants of the subjects that ask. There is none unless every one of them has one. */
export function grantFor(judgements: Judgement[], context: CallContext): Grant | undefined {
  const grants = judgements
    .filter(({ verdict }) => verdict === 'ask')
    .map((judgement) => grantForSubject(judgement, context));
  if (!grants.every((grant) => grant !== undefined)) return undefined;
  const rules = [...new Set(grants.flatMap((grant) => grant.rules ?? []))];
  const combined: Grant = grants.reduce((all, grant) => ({ ...all, ...grant }), {});
  return rules.length > 0 ? { ...combined, rules: rules.slice(0, MAX_RULES_SAVED) } : combined;
}

function grantForSubject({ subject, settledBy }: Judgement, { request }: CallContext) {
  if (request.access.kind === 'plan') return { mode: 'acceptEdits' } satisfies Grant;
  // If an earlier stage asked, it would ask again before any new allow rule was reached.
  if (settledBy.stage !== 'prompt') return undefined;
  switch (subject.kind) {
    case 'command':
      return grantForCommand(subject);
    case 'path':
      return grantForPath(subject);
    case 'tool':
      return { rules: [ruleTextFor(request)] };
    case 'line':
      return undefined;
  }
}

function grantForCommand({ command, line, obstacle }: CommandSubject): Grant | undefined {
  // Claude Code suggests no rule for a read-only command that asks only because of its line.
  if (obstacle || (line.complication && isReadOnly(command))) return undefined;
  const specifier = subcommandPattern(command) ?? wholeCommandPattern(command, line.text);
  if (!specifier) return undefined;
  const rules = [`Bash(${specifier})`];
  return isSimpleEdit(command) ? { rules, mode: 'acceptEdits' } : { rules };
}

/** A program with a subcommand gets a rule such as `git push *`. */
function subcommandPattern(command: Command): string | undefined {
  const [name = '', second = ''] = command.words.map(({ spelling }) => spelling);
  const { files, wrapper, isShell } = programNamed(name);
  const takesAFile = Boolean(files?.([second]).length);
  if (takesAFile || wrapper || isShell || unsafeVariable(command)) return undefined;
  return /^[\w./-]+$/.test(name) && SUBCOMMAND.test(second) ? `${name} ${second} *` : undefined;
}

/** Any other command is saved whole. As in Claude Code, a `*` in it then acts as a rule's star. */
function wholeCommandPattern(command: Command, line: string): string | undefined {
  const spelled = textOf(command);
  if (/\n|:\*$/.test(spelled) || command.words.some(({ unknown }) => unknown)) return undefined;
  const text = /(?<!\\)\*/.test(spelled) ? spelled : asTyped(command, line);
  return text.replace(/[()]|(?<=\\)\*/g, '\\$&');
}

function grantForPath({ file, use, via }: PathSubject): Grant | undefined {
  if (via !== 'tool') return undefined;
  if (use === 'read') return { directory: dirname(file.path) };
  return file.isInWorkingDirectory ? { mode: 'acceptEdits' } : undefined;
}

function ruleTextFor({ tool, input, access }: PermissionRequest): string {
  const host = access.kind === 'fetch' && hostOf(access.url);
  if (host) return `${tool}(domain:${host})`;
  return tool === 'Skill' ? `Skill(${Object(input).skill})` : tool;
}
