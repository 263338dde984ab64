import { readOptions } from '../../../shell-syntax/options.ts';
import { OPTION_ERRORS } from '../errors.ts';

const OPTIONS = {
  patterns: '-e= --regexp=',
  patternFiles: '-f= --file=',
  basic: '-G --basic-regexp',
  extended: '-E --extended-regexp',
  fixed: '-F --fixed-strings',
  perl: '-P --perl-regexp',
  ignoreCase: '-i --ignore-case',
  wholeWords: '-w --word-regexp',
  wholeLines: '-x --line-regexp',
  invert: '-v --invert-match',
  maxCount: '-m= --max-count=',

  recursive: '-r --recursive',
  followLinks: '-R --dereference-recursive',
  include: '--include=',
  exclude: '--exclude=',
  excludeDirectory: '--exclude-dir=',
  binaryAsText: '-a --text',
  skipBinary: '-I',
  nulLines: '-z --null-data',

  quiet: '-q --quiet --silent',
  noMessages: '-s --no-messages',
  count: '-c --count',
  filesWith: '-l --files-with-matches',
  filesWithout: '-L --files-without-match',
  onlyMatching: '-o --only-matching',
  lineNumbers: '-n --line-number',
  byteOffsets: '-b --byte-offset',
  withName: '-H --with-filename',
  withoutName: '-h --no-filename',
  nulAfterName: '-Z --null',
  after: '-A= --after-context=',
  before: '-B= --before-context=',
  context: '-C= --context= -NUMBER=',
  noSeparator: '--no-group-separator',
  colour: '--color[=auto] --colour[=auto]',
  // Output is never held back here, and a line's carriage return is never dropped.
  noEffect: '--line-buffered -U --binary',
};

export const readGrepOptions = (args: string[]) => readOptions(args, OPTIONS, OPTION_ERRORS);

export type GrepOptions = ReturnType<typeof readGrepOptions>;
