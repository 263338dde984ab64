// A Bash rule is matched against text, and one command can be written in many ways. Deny and ask
// rules are tried against every spelling that can be worked out. Allow rules get only those that are
// sure to mean the same as what was typed.
import { basename } from 'pathe';
import { spell, valuesOf, type Word } from '../../shell-syntax/words.ts';
import { isHarmless } from '../programs/variables.ts';
import { layersOf, textOf, unwrap, type Command } from './command.ts';

/** A longer command would make a regular expression that is too large to compile. */
const MAX_SEARCHED = 2000;

/** These see through quotes, variables in front, and wrappers such as `sudo`. */
export function unwrappedSpellings(command: Command): string[] {
  return [textOf(command), ...layersOf(command, 'deny').map((words) => valuesOf(words).join(' '))];
}

/** These also see `/bin/rm` as `rm`. */
export function suspectSpellings(command: Command): string[] {
  const withoutFolders = layersOf(command, 'deny').map((words) => {
    const [name = '', ...args] = valuesOf(words);
    return [basename(name), ...args].join(' ');
  });
  return [...new Set([...unwrappedSpellings(command), ...withoutFolders])];
}

/** The first variable in front of the command that an allow rule will not look past. */
export function unsafeVariable({ assignments }: Command) {
  return assignments.find(({ name, value }) => !isHarmless(name, value));
}

/** The command as it stands, and then without its harmless variables and wrappers. */
function trustedForms(command: Command): Command[] {
  const unsafe = unsafeVariable(command);
  if (!unsafe) {
    const unwrapped = layersOf(command, 'allow').map((words) => ({ assignments: [], words }));
    return [command, ...unwrapped];
  }
  const assignments = command.assignments.slice(command.assignments.indexOf(unsafe));
  return [command, { ...command, assignments }];
}

/** For a rule with a star, extra spaces do not matter, nor do quotes around the program's name. */
export function trustedSpellings(command: Command): string[] {
  const unquote = <Each extends Word>(word: Each) => ({ ...word, spelling: word.value });
  const spellings = trustedForms(command).flatMap(({ assignments, words }) => [
    textOf({ assignments, words }),
    textOf({
      assignments: assignments.map(unquote),
      words: words.map((word, index) => (index === 0 ? unquote(word) : word)),
    }),
  ]);
  return [...new Set(spellings)];
}

/** A rule without a star must match the command as it was typed, spaces and quotes included. */
export function typedSpellings(command: Command, line: string): string[] {
  return trustedForms(command).map((form) => asTyped(form, line));
}

/** Finds the command in its line, to learn what space was typed between its words. */
export function asTyped(command: Command, line: string): string {
  const text = textOf(command);
  if (line.includes(text) || text.length > MAX_SEARCHED) return text;
  const escaped = text.split(' ').map((word) => word.replace(/[^\w]/g, '\\$&'));
  const [typed = text] = new RegExp(escaped.join('(?:\\s|\\\\\\n)+')).exec(line) ?? [];
  return typed.replaceAll('\\\n', '');
}

/** The command that a bare `xargs` runs. A rule for `make *` also allows `xargs make`. */
export function spellingAfterXargs(command: Command): string[] {
  const { name, args, words } = unwrap(command, 'allow');
  const isBare = name === 'xargs' && !args[0]?.startsWith('-') && !unsafeVariable(command);
  return isBare ? [spell(words.slice(1))] : [];
}
