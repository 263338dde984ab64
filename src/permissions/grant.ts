// Works out what "don't ask again" would save. It is offered only if it would stop the same call
// from asking the next time.
import { dirname } from 'pathe';
import type { CallContext } from './context.ts';
import type { Grant, PermissionRequest } from './decision.ts';
import type { Judgement } from './evidence.ts';
import { hostOf } from './match/tool.ts';
import { yieldsToExactRule } from './obstacle.ts';
import { programNamed } from './programs/table.ts';
import { isSimpleEdit } from './shell/command.ts';
import { asTyped, unsafeVariable } from './shell/spellings.ts';
import type { CommandSubject, PathSubject } from './subject.ts';

const MAX_RULES_SAVED = 5;
const SUBCOMMAND = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const RUNS_ANYTHING = /^(sudo|doas|env|xargs|eval|(ba|z)?sh)$/;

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
      return { rules: [ruleForTool(request)] };
    case 'line':
      return undefined;
  }
}

/** A program with a subcommand gets a rule such as `git push *`. Others are allowed only as typed. */
function grantForCommand({ command, line, obstacle }: CommandSubject): Grant | undefined {
  const exactly = (text: string) => [`Bash(${text.replace(/[()*]/g, '\\$&')})`];
  if (obstacle) {
    const isAlone = line.commands.length === 1;
    return isAlone && yieldsToExactRule(obstacle) ? { rules: exactly(line.text) } : undefined;
  }
  const [name = '', second = ''] = command.words.map(({ spelling }) => spelling);
  const takesAFile = Boolean(programNamed(name).files?.([second]).length);
  const hasSubcommand =
    /^[\w./-]+$/.test(name) && SUBCOMMAND.test(second) && !takesAFile && !RUNS_ANYTHING.test(name);
  const rules =
    hasSubcommand && !unsafeVariable(command)
      ? [`Bash(${name} ${second} *)`]
      : exactly(asTyped(command, line.text));
  return isSimpleEdit(command) ? { rules, mode: 'acceptEdits' } : { rules };
}

function grantForPath({ file, use, via }: PathSubject): Grant | undefined {
  if (via !== 'tool') return undefined;
  if (use === 'read') return { directory: dirname(file.path) };
  return file.isInWorkingDirectory ? { mode: 'acceptEdits' } : undefined;
}

function ruleForTool({ tool, input, access }: PermissionRequest): string {
  const host = access.kind === 'fetch' && hostOf(access.url);
  if (host) return `${tool}(domain:${host})`;
  return tool === 'Skill' ? `Skill(${Object(input).skill})` : tool;
}
