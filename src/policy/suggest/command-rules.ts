// Draws Bash rules from the commands that prompted. Commands that do one routine job with different
// arguments share a rule with a star. Any other command gets an exact rule, or none.
import { matchesCommand } from '../../permissions/match/command.ts';
import { riskOfOpenEnded, withoutLeadingOptions } from '../../permissions/programs/risks.ts';
import { isReadOnly, runsInlineCode, unwrap } from '../../permissions/shell/command.ts';
import {
  spellingAfterXargs,
  suspectSpellings,
  trustedSpellings,
  typedSpellings,
  unsafeVariable,
} from '../../permissions/shell/spellings.ts';
import type { CommandSubject } from '../../permissions/subject.ts';
import { valuesOf } from '../../shell-syntax/words.ts';
import { groupBy } from '../../traces/group.ts';
import { ruleForCommandText } from '../exact-rules.ts';
import { mentionsSecret, soundsHarmful } from './hazards.ts';
import { isName, isSafeWithStar, routinePrefix } from './prefixes.ts';
import type { CandidateRule, Sighting } from './proposal.ts';

const MAX_EXACT_LENGTH = 200;
/** A commit's message is new each time, so an exact rule for it would never match again. */
const NEVER_REPEATED = /^git commit .*-(a?m|-message)\b/;

/** Arguments that are easy to overlook when reading a rule with a star. */
const SURPRISES: [prefix: RegExp, args: string[]][] = [
  [/^git add/, ['--all', '--force .env']],
  [/^git commit/, ['--amend --no-edit', '--no-verify -m "Skip the checks"']],
  [/^git (diff|log|show)/, ['--output=README.md']],
  [/^(npm|pnpm|yarn) (run )?test/, ['-- --update']],
  [/^pytest/, ['-p any_plugin']],
  [/^(eslint|ruff check|rubocop)/, ['--fix .']],
  [/^prettier/, ['--write .']],
  [/^kubectl get/, ['secrets -o yaml']],
];

/** One command as it was typed, without the wrappers and variables that a rule looks past. */
interface Spelling {
  text: string;
  words: string[];
  subject: CommandSubject;
  sightings: Sighting[];
}

const typed = ({ command, line }: CommandSubject) => typedSpellings(command, line.text);

export function commandRules(
  seen: Sighting<CommandSubject>[],
  rejected: Sighting<CommandSubject>[],
): CandidateRule[] {
  const offLimits = new Set(rejected.flatMap(({ subject }) => everySpellingOf(subject)));
  const coversRejected = (pattern: string) =>
    [...offLimits].some((text) => matchesCommand(pattern, text));

  return [...groupBy(spellingsIn(seen), jobOf)].flatMap(([job, spellings]) => {
    const isRoutine = job !== undefined && isSafeWithStar(job.split(' '));
    const prefix = isRoutine && spellings.length > 1 && sharedPrefix(job.split(' '), spellings);
    if (prefix && !coversRejected(`${prefix} *`)) return starredRule(prefix, spellings);
    return spellings
      .filter(({ text }) => !offLimits.has(text) && fitsInARule(text) && !NEVER_REPEATED.test(text))
      .filter((spelling) => isRoutine || isHarmless(spelling))
      .map(exactRule);
  });
}

function everySpellingOf(subject: CommandSubject): string[] {
  const { command, line } = subject;
  return [
    line.text,
    ...typed(subject),
    ...trustedSpellings(command),
    ...suspectSpellings(command),
    ...spellingAfterXargs(command),
    // Rejecting `git -C web add .env` also speaks against `git add *`.
    withoutProgramOptions(valuesOf(unwrap(command, 'deny').words)).join(' '),
  ];
}

const withoutProgramOptions = ([name = '', ...args]: string[]) => [
  name,
  ...withoutLeadingOptions(args),
];

function spellingsIn(seen: Sighting<CommandSubject>[]): Spelling[] {
  const byText = groupBy(seen, ({ subject }) => typed(subject).at(-1) ?? '');
  return [...byText].flatMap(([text, sightings]) => {
    const subject = sightings[0]?.subject;
    if (!subject) return [];
    return { text, words: valuesOf(unwrap(subject.command, 'allow').words), subject, sightings };
  });
}

function jobOf({ subject, words }: Spelling): string | undefined {
  return unsafeVariable(subject.command) ? undefined : routinePrefix(words)?.join(' ');
}

/** Extends a job by the names that always follow it, as `pods` may follow `kubectl get`. */
function sharedPrefix(job: string[], spellings: Spelling[]): string {
  const next = spellings[0]?.words[job.length] ?? '';
  const longer = [...job, next];
  const isShared = isName(next) && spellings.every(({ words }) => words[job.length] === next);
  return isShared ? sharedPrefix(longer, spellings) : job.join(' ');
}

/** A `*` that was typed would act as the rule's star, and a secret should not be saved in a file. */
const fitsInARule = (text: string) =>
  text.length <= MAX_EXACT_LENGTH && !/[*\\$`\p{C}]/u.test(text) && !mentionsSecret(text);

/** Even an exact rule is open-ended for `sh` or `xargs`, which take their orders from a pipe. */
function isHarmless({ text, words, subject: { command } }: Spelling): boolean {
  if (isReadOnly(command)) return true;
  const takesOrders = command.isFedText || runsInlineCode(command) || words.includes('xargs');
  return !takesOrders && !soundsHarmful(text) && !riskOfOpenEnded(words);
}

function starredRule(prefix: string, spellings: Spelling[]): CandidateRule {
  const surprises = SURPRISES.find(([pattern]) => pattern.test(prefix))?.[1];
  return {
    rule: `Bash(${prefix} *)`,
    sightings: spellings.flatMap(({ sightings }) => sightings),
    admits: `It allows \`${prefix}\` with any options and arguments.`,
    probes: (surprises ?? ['--any-option any/path']).map((args) => `${prefix} ${args}`),
  };
}

function exactRule({ text, sightings }: Spelling): CandidateRule {
  return {
    rule: ruleForCommandText(text),
    sightings,
    admits:
      'It allows only this exact command. If that runs a script, the rule still holds after the script is edited.',
    probes: [`timeout 600 ${text}`],
  };
}
