import { z } from 'zod';
import { booleanField, numberField, pathField } from '../shared/fields.ts';
import { globArgument } from '../shared/ripgrep.ts';

export const PAGE_SIZE = 250;
const MAX_LINE_LENGTH = 500;
const VERSION_CONTROL = ['.git', '.svn', '.hg', '.bzr', '.jj', '.sl'];

const count = () => numberField(z.int().nonnegative()).optional();

export const grepInput = z.strictObject({
  pattern: z.string().describe('A regular expression, in ripgrep’s syntax'),
  path: pathField.optional().describe('A file or directory: the current directory unless set'),
  glob: z.string().optional().describe('Search only files that match, such as *.py'),
  type: z.string().optional().describe('Search only one type of file, such as py or js'),
  output_mode: z
    .enum(['files_with_matches', 'content', 'count'])
    .optional()
    .describe('File names (the default), matching lines, or a count for each file'),
  '-i': booleanField().optional().describe('Ignore letter case'),
  '-n': booleanField().optional().describe('Number the lines of content: true unless set'),
  '-o': booleanField().optional().describe('Show only the part of a line that matches'),
  '-A': count().describe('Lines of content to show after each match'),
  '-B': count().describe('Lines of content to show before each match'),
  '-C': count().describe('The same as context'),
  context: count().describe('Lines of content to show on both sides of each match'),
  multiline: booleanField().optional().describe('Let a match run over several lines'),
  head_limit: count().describe(`The most entries to return: ${PAGE_SIZE} unless set, 0 for all`),
  offset: count().describe('Entries to skip first'),
});

export type GrepInput = z.infer<typeof grepInput>;

/** The ripgrep options for a call, without the path. */
export function grepOptions(input: GrepInput): string[] {
  return [
    '--hidden',
    ...VERSION_CONTROL.map((name) => globArgument(`!${name}`)),
    ...splitGlobs(input.glob ?? '').map(globArgument),
    ...(input.multiline ? ['--multiline', '--multiline-dotall'] : []),
    '--crlf',
    ...(input['-i'] ? ['--ignore-case'] : []),
    ...(input.type ? [`--type=${input.type}`] : []),
    ...outputOptions(input),
    `--regexp=${input.pattern}`,
  ];
}

/**
 * In `content` and `count` modes, a NUL ends each file's name, because a name may contain a colon.
 */
function outputOptions(input: GrepInput): string[] {
  if (input.output_mode === 'count') return ['--count', '--with-filename', '--null'];
  if (input.output_mode !== 'content') return ['--files-with-matches'];
  const around = input.context || input['-C'];
  return [
    '--null',
    '--line-number',
    `--max-columns=${MAX_LINE_LENGTH}`,
    `--before-context=${around || (input['-B'] ?? 0)}`,
    `--after-context=${around || (input['-A'] ?? 0)}`,
    ...(input['-o'] ? ['--only-matching'] : []),
  ];
}

/** Spaces separate globs, and so do commas outside braces. */
function splitGlobs(globs: string): string[] {
  return globs.match(/(?:\{[^{}]*\}|[^\s,])+/g) ?? [];
}
