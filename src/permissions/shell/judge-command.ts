import { spell, valuesOf } from '../../shell-syntax/words.ts';
import type { Grant, Verdict } from '../decision.ts';
import { allowed, asked, byRule, strictest, type Finding, type PolicyContext } from '../finding.ts';
import { protectedPath } from '../judge-call.ts';
import { matchesCommand, isExact } from '../match/command.ts';
import { ResolvedPath } from '../resolved-path.ts';
import type { Rule } from '../rule.ts';
import { operandsOf } from './operands.ts';
import { isPlainEdit, isReadOnly, needsExactRule } from './read-only.ts';
import type { Command } from './split.ts';
import { unsafeVariable, unwrap, wrappedCommands } from './wrappers.ts';

/** What a command's verdict depends on besides itself. */
export interface CommandContext extends PolicyContext {
  line: string;
  /** The directory that the command would run in, after any `cd` earlier in the line. */
  directory: string;
}

export const commandText = ({ assignments, words }: Command) =>
  [...assignments.map(({ spelling }) => spelling), spell(words)].join(' ').trim();

export function commandRule(
  list: Verdict,
  texts: string[],
  { settings }: PolicyContext,
): Rule | undefined {
  const distinct = [...new Set(texts)];
  return settings.rules[list].find(
    ({ tool, specifier }) =>
      tool === 'Bash' && specifier && distinct.some((text) => matchesCommand(specifier, text)),
  );
}

/**
 * Finds a deny or ask rule for a command. These rules see through some disguises: quotes, variables
 * in front, known wrappers such as `sudo`, and a path such as `/bin/rm`.
 */
export function restrictionOn(
  command: Command,
  list: Verdict,
  context: PolicyContext,
): Rule | undefined {
  const disguised = [valuesOf(command.words), ...wrappedCommands(command.words)];
  return commandRule(
    list,
    [commandText(command), ...disguised.map((words) => words.join(' '))],
    context,
  );
}

export function judgeCommand(command: Command, context: CommandContext): Finding {
  const restriction =
    restrictionOn(command, 'deny', context) ?? restrictionOn(command, 'ask', context);
  const itself = restriction ? byRule(restriction) : approvalOf(command, context);
  return command.substituted ? itself : strictest(itself, judgeOperands(command, context));
}

function approvalOf(command: Command, context: CommandContext): Finding {
  const rule = allowRuleFor(command, context);
  if (rule) return byRule(rule);
  if (isReadOnly(command)) return allowed('harmless', 'it is a read-only command');
  if (context.mode === 'acceptEdits' && isPlainEdit(command)) {
    return allowed('mode', '`acceptEdits` approves simple file commands');
  }
  const variable = command.words.length > 0 && unsafeVariable(command);
  const reason = variable
    ? `no rule matches with \`${variable}=\` in front, and that variable could change what it does`
    : 'no allow rule matches, and it is not a read-only command';
  return asked('unapproved', reason, grantFor(command));
}

function allowRuleFor(command: Command, { settings, line }: CommandContext): Rule | undefined {
  const inner = unwrap(command.words);
  const stripped = unsafeVariable(command) ? [] : [inner, command.words];
  const spellings = [commandText(command), ...stripped.map(spell)];
  // A rule without a star must match as typed, spaces and quotes included.
  const typed = spellings.filter((text) => line.includes(text));
  const loose = needsExactRule(valuesOf(inner))
    ? []
    : [...new Set([...spellings, ...stripped.map((words) => valuesOf(words).join(' '))])];
  return settings.rules.allow.find(
    ({ tool, specifier }) =>
      tool === 'Bash' &&
      specifier &&
      (isExact(specifier) ? typed : loose).some((text) => matchesCommand(specifier, text)),
  );
}

/** Judges the files that a command names. A Bash rule allows only the command, not those files. */
function judgeOperands(command: Command, context: CommandContext): Finding[] {
  const values = valuesOf(unwrap(command.words));
  const { reads, writes } = operandsOf(values);
  const removes = /^rm(dir)?$/.test(values[0] ?? '');
  const outside = (file: ResolvedPath) =>
    asked('unapproved', `${file.name} is outside the working directories`);

  const read = (name: string): Finding | [] => {
    const file = new ResolvedPath(name, context, context.directory);
    const denial = file.rule('deny', 'Read');
    if (denial) return byRule(denial, file.name);
    // The `cd` before it might fail, so the path must be safe from both directories.
    const outsidePath = [file, new ResolvedPath(name, context)].find(
      (it) => !it.isReadable && !it.rule('allow', 'Read'),
    );
    return outsidePath ? outside(outsidePath) : [];
  };
  const write = (name: string): Finding | [] => {
    const file = new ResolvedPath(name, context, context.directory);
    const denial = file.rule('deny', 'Edit');
    if (denial) return byRule(denial, file.name);
    if (removes && file.isCritical)
      return asked('destructive', `no rule or mode approves removing ${file.name}`);
    if (file.isProtected) return protectedPath(file);
    if (context.directory !== context.cwd) return writeAfterCd;
    return file.isInWorkingDirectory || file.rule('allow', 'Edit') ? [] : outside(file);
  };
  return [...reads.flatMap(read), ...writes.flatMap(write)];
}

export const writeAfterCd = asked('unapproved', 'it writes after a `cd` in the same line');

/**
 * Makes the "don't ask again" rule. A program with a subcommand gets a rule such as `git push *`.
 * Any other command is allowed only exactly as written.
 */
function grantFor(command: Command): Grant {
  const [program = '', second = ''] = valuesOf(command.words);
  const takesFiles = operandsOf([program, second]).writes.length > 0;
  const general =
    /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(second) &&
    !takesFiles &&
    !unsafeVariable(command) &&
    !/^(sudo|doas|env|xargs|eval|(ba|z)?sh)$/.test(program);
  const specifier = general
    ? `${program} ${second} *`
    : commandText(command).replace(/[()*]/g, '\\$&');
  return { rules: [`Bash(${specifier})`], ...(isPlainEdit(command) && { mode: 'acceptEdits' }) };
}
