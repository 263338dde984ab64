// Things that Claude Code does which follow from no general rule. Each one names the recorded case
// that shows it, in tests/conformance/cases/quirks.json. If a new version drops one, that case will
// say so, and the quirk can go.
import { valuesOf } from '../shell-syntax/words.ts';
import type { PolicyContext } from './context.ts';
import { ruleForCommand } from './match/find-rule.ts';
import { programNamed } from './programs/table.ts';
import type { Rule } from './rule.ts';
import { isReadOnly, layersOf, unwrap, type Command } from './shell/command.ts';
import { restrictsReading } from './shell/file-subjects.ts';
import { suspectSpellings } from './shell/spellings.ts';
import { isCommand, splitLine } from './shell/split.ts';
import { reveals, type PathSubject, type Subject } from './subject.ts';

/**
 * A denied command inside `sh -c '…'` makes the call ask, and does not deny it. After `xargs`, the
 * script is not looked at. Recorded in quirks/denied-command-in-a-script.
 */
export function deniedInScript(command: Command, context: PolicyContext): Rule | undefined {
  const { name, args } = unwrap(command, 'deny');
  const script = args.find((_, index) => /^-[a-z]*c$/.test(args[index - 1] ?? ''));
  if (!/^(ba|z|da)?sh$/.test(name) || !script || startsWithXargs(command)) return undefined;
  const inner = splitLine(script, context.parseShell).pieces.filter(isCommand);
  return ruleForCommand(context.settings.rules.deny, inner.flatMap(suspectSpellings));
}

/**
 * Once any path is denied to Read, `xargs wc` asks, since nobody knows which files it will be given.
 * A rule that names `xargs` itself still allows it. Recorded in quirks/xargs-under-a-read-denial.
 */
export function xargsMayRead(command: Command, context: PolicyContext): boolean {
  if (!startsWithXargs(command) || !restrictsReading(context)) return false;
  const [name, ...args] = valuesOf(layersOf(command, 'deny').at(-1) ?? []);
  const files = programNamed(name).files?.([...args, 'file']) ?? [];
  return files.some(({ use }) => reveals(use));
}

const startsWithXargs = (command: Command) => unwrap(command, 'allow').name === 'xargs';

/**
 * An ask rule on the target of a `>` does not force a prompt, since a bare `Bash` rule still allows
 * it. It only stops anything narrower from doing so. Recorded in quirks/ask-rule-on-a-redirect.
 */
export function askRuleOnTarget({ file, use, via }: PathSubject): Rule | undefined {
  return via === 'redirect' && use === 'write' ? file.rule('ask', 'Edit') : undefined;
}

/**
 * A bare `Bash` rule allows `make &`, but not `ls &`: a line of read-only commands always asks if it
 * is sent to the background. Recorded in quirks/read-only-in-the-background.
 */
export function isReadOnlyInBackground(subject: Subject): boolean {
  if (subject.kind !== 'line' || subject.obstacle !== 'background') return false;
  return subject.line.commands.every(isReadOnly);
}
