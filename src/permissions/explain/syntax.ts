// The words for the obstacles and complications of a command line.
import type { Complication, Obstacle } from '../obstacle.ts';

const lineHas = (what: string) => () =>
  `the line has ${what}, so rules cannot tell what it will do`;
const needsExactRule = (what: string) => () => `${what}, so no rule with a star allows it`;

/** Each phrase is given the name of the path, if it is about one. */
export const OBSTACLES: Record<Obstacle, (path: string) => string> = {
  'syntax-error': lineHas('syntax that cannot be parsed'),
  'too-long': lineHas('over 10,000 characters'),
  subshell: lineHas('a subshell'),
  grouping: lineHas('a subshell, a group, a function or a `case`'),
  variable: lineHas('a variable or a stray `$`'),
  substitution: lineHas('a substitution'),
  'quoted-expansion': lineHas('an argument that is not known until it runs'),
  arithmetic: lineHas('arithmetic'),
  braces: lineHas('braces that a shell might expand'),
  escapes: lineHas("an escaped space or a `$'…'` string"),
  'bare-equals': lineHas('a word that starts with `=`'),
  'here-document': lineHas('a here-document whose marker is unquoted, or has more after it'),
  'awkward-redirect': lineHas('a redirect in an unusual place'),
  background: lineHas('a `&`'),
  assignment: lineHas('an assignment that could change a later command'),
  conditional: lineHas('a `[[ ]]` test'),
  'nested-commands': lineHas('several commands in one substitution'),
  'quoted-comment': lineHas('a quoted line that starts with `#`'),

  'runs-commands': needsExactRule('it can run other commands'),
  'changes-the-shell': needsExactRule('it changes how later commands run'),
  'find-may-act': needsExactRule('with these arguments, `find` might run commands or delete files'),
  'copy-options': needsExactRule('with any option, the files that it changes cannot be told'),
  'process-environment': needsExactRule("it names a process's environment, which may hold secrets"),
  'second-cd': () => 'the line changes directory more than once',
  'git-and-cd': () =>
    "the line changes directory too, and another repository's settings can run code",

  'path-wildcard': (path) => `the files that ${path} stands for are not known until it runs`,
  'path-expansion': (path) => `the shell might expand ${path} to another path`,
  'path-traversal': (path) => `the way to ${path} goes into a folder and back out by \`..\``,
  'path-after-cd': () => 'the line has a `cd`, so the files that it uses cannot be checked',
};

export const COMPLICATIONS: Record<Complication, string> = {
  'line-break': 'a line break',
  comment: 'a comment',
  expansion: 'a `$` or a `~`',
  'special-character': 'an unquoted `!`, bracket, brace or non-ASCII character',
  'unusual-operator': 'a here-document, a final `;` or an operator such as `&>`',
  assignment: 'an assignment',
  'control-flow': 'an `if`, a loop or `time`',
};
