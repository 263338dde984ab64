// Things that Claude Code does which follow from no general rule. Each one names the recorded case
// that shows it, in tests/conformance/cases/quirks.json. If a new version drops one, that case will
// say so, and the quirk can go.
import { basename } from 'pathe';
import type { PolicyContext } from './context.ts';
import { ruleForCommand } from './match/find-rule.ts';
import type { FileUse } from './programs/program.ts';
import { programNamed } from './programs/table.ts';
import type { Rule } from './rule.ts';
import { isReadOnly, unwrap, type Command } from './shell/command.ts';
import { restrictsReading } from './shell/file-subjects.ts';
import { suspectSpellings } from './shell/spellings.ts';
import { isCommand, splitLine, type SplitLine } from './shell/split.ts';
import { reveals, type PathSubject, type Subject } from './subject.ts';

/**
 * A denied command inside `sh -c '…'` makes the call ask, and does not deny it. After `xargs`, the
 * script is not looked at. Recorded in quirks/denied-command-in-a-script.
 */
export function deniedInScript(command: Command, context: PolicyContext): Rule | undefined {
  if (context.settings.rules.deny.length === 0) return undefined;
  const { name, args } = unwrap(command, 'deny');
  const script = args.find((_, index) => /^-[a-z]*c$/.test(args[index - 1] ?? ''));
  if (!programNamed(basename(name)).isShell || !script || startsWithXargs(command))
    return undefined;
  const inner = splitLine(script, context.parseShell).pieces.filter(isCommand);
  return ruleForCommand(context.settings.rules.deny, inner.flatMap(suspectSpellings));
}

/**
 * Once any path is denied to Read, `xargs wc` asks, since nobody knows which files it will be given.
 * A rule that names `xargs` itself still allows it. Recorded in quirks/xargs-under-a-read-denial.
 */
export function xargsMayRead(command: Command, context: PolicyContext): boolean {
  return restrictsReading(context) && usesAfterXargs(command).some(reveals);
}

/**
 * A rule for `make *` also allows `xargs make`, but a rule for `rm *` does not allow `xargs rm`.
 * Recorded in quirks/xargs-before-a-write.
 */
export function xargsMayWrite(command: Command): boolean {
  return usesAfterXargs(command).some((use) => use !== 'read');
}

/** What the command after `xargs` would do to the files that it is handed. */
export function usesAfterXargs(command: Command): FileUse[] {
  if (!startsWithXargs(command)) return [];
  const { program, args } = unwrap(command, 'deny');
  // The file is made up, and is a glob so that sed does not count as only printing it.
  return (program.files?.([...args, '*']) ?? []).map(({ use }) => use);
}

const startsWithXargs = (command: Command) => unwrap(command, 'allow').name === 'xargs';

/**
 * After a `cd` that it cannot follow, Claude Code does not notice a protected path, so a bare `Bash`
 * rule allows `cd src && touch .git/a`. Recorded in quirks/protected-path-after-a-cd.
 */
export const escapesProtection = ({ obstacle }: PathSubject) => obstacle === 'path-after-cd';

/**
 * `acceptEdits` approves `timeout 5 mkdir a` and `"rm" a`, but `touch` only when it is neither wrapped
 * nor quoted. Recorded in quirks/wrapped-touch.
 */
export function isDisguisedTouch(command: Command): boolean {
  return unwrap(command, 'allow').name === 'touch' && command.words[0]?.spelling !== 'touch';
}

/**
 * A bare `Bash` rule allows `make &`, but not `ls &`: a line of read-only commands always asks if it
 * is sent to the background. Recorded in quirks/read-only-in-the-background.
 */
export function isReadOnlyInBackground(subject: Subject): boolean {
  if (subject.kind !== 'line' || subject.obstacle !== 'background') return false;
  return subject.line.commands.every(isReadOnly);
}

/**
 * `A=1; make` and a `for` loop can match a rule, but not until the session has run some other
 * command. Recorded in quirks/variable-before-any-command.
 */
export function setsVariableTooSoon(line: SplitLine, { isFirstCommand }: PolicyContext): boolean {
  return Boolean(isFirstCommand && line.setsVariable);
}

/**
 * `Read(*)` and `Write(*)` are the same as `Read` and `Write`, except that they allow nothing outside
 * the working directories. Recorded in quirks/a-lone-star.
 */
export function stopsAtTheProject(rule: Rule, subject: Subject): boolean {
  if (subject.kind !== 'path' || subject.via !== 'tool') return false;
  return rule.text.endsWith('(*)') && !subject.file.isInWorkingDirectory;
}
