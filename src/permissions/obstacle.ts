// An obstacle is something in a command line that keeps Claude Code from telling what the line will
// do. The line then asks, even if every command in it is read-only or matches a rule with a star.
// explain/syntax.ts has the words for each one.

/** With one of these, Claude Code gives up on the line and does not check the files that it names. */
const OPAQUE = [
  'syntax-error',
  'too-long',
  'grouping',
  'variable',
  'substitution',
  'quoted-expansion',
  'arithmetic',
  'braces',
  'escapes',
  'bare-equals',
  'here-document',
  'awkward-redirect',
] as const;

type OfTheLine =
  'subshell' | 'background' | 'assignment' | 'conditional' | 'quoted-comment' | 'nested-commands';

type OfACommand =
  | 'runs-commands'
  | 'changes-the-shell'
  | 'find-may-act'
  | 'copy-options'
  | 'process-environment'
  | 'second-cd'
  | 'git-and-cd';

type OfAPath = 'path-wildcard' | 'path-expansion' | 'path-traversal' | 'path-after-cd';

export type Obstacle = (typeof OPAQUE)[number] | OfTheLine | OfACommand | OfAPath;

export const isOpaque = (obstacle?: Obstacle) => OPAQUE.some((each) => each === obstacle);

/** Whether a rule that spells out the whole line, with no star, allows it despite this. */
export const yieldsToExactRule = (obstacle?: Obstacle) =>
  !(['subshell', 'background', 'second-cd', 'git-and-cd'] as const).some(
    (each) => each === obstacle,
  );

/**
 * A complication is milder than an obstacle. Rules work as usual in a line that has one, but no
 * command in it is approved just for being read-only, or by `acceptEdits`.
 */
export type Complication =
  | 'line-break'
  | 'comment'
  | 'expansion'
  | 'special-character'
  | 'unusual-operator'
  | 'assignment'
  | 'control-flow';
