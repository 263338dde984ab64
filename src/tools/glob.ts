import { z } from 'zod';
import { ToolFailure, withFooter, type ToolResult } from '../agent/result.ts';
import { defineTool, type ToolContext } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';
import { globHookFormat } from './hook-formats/search.ts';
import { pathField } from './shared/fields.ts';
import { locate, locateDirectory } from './shared/locate.ts';
import { globArgument, oldestFirst, search } from './shared/ripgrep.ts';

const MAX_LISTED_WHOLE = 500;
const LISTED_OF_TOO_MANY = 100;

const schema = z.strictObject({
  pattern: z.string().describe('A glob, such as *.py or src/**/*.{ts,tsx}'),
  path: pathField.optional().describe('The directory to search: the current one unless set'),
});

export const glob = defineTool({
  name: 'Glob',
  description:
    'Finds files by name, and lists them oldest first. A pattern without a slash matches at any ' +
    'depth. Hidden and ignored files are included.',
  status: 'Not offered by default on macOS and Linux. `--tools` restores it.',
  category: 'search',
  readOnly: true,
  input: schema,
  shorthand: (pattern) => ({ pattern }),
  access: (input) => ({ kind: 'read', path: scopeOf(input).base }),
  hookFormat: globHookFormat,

  validate({ pattern, path }, context) {
    if (path) locateDirectory(path, context);
    if (!pattern.startsWith('/') && pattern.split('/').includes('..')) {
      throw new ToolFailure('other', 'A pattern cannot go up with "..". Give that folder as path.');
    }
  },

  async run(input, context) {
    const { base, pattern } = scopeOf(input);
    const { path, stat } = locate(base, context);
    if (stat?.kind !== 'directory') return listing([]);
    const args = [
      '--files',
      '--hidden',
      '--no-ignore',
      globArgument(relativeTo(path, pattern, context)),
    ];
    const { lines, warning } = await search(args, path, context);
    return withFooter(listing(oldestFirst(path, lines, context)), warning);
  },
});

/** Splits an absolute pattern at its first wildcard, since the part before it is the directory. */
function scopeOf({ pattern, path }: z.infer<typeof schema>): { base: string; pattern: string } {
  const base = /^\/([^*?[{]*\/)?/.exec(pattern)?.[0];
  return base ? { base, pattern: pattern.slice(base.length) } : { base: path || '.', pattern };
}

/**
 * Models often name a folder twice, as with the pattern `src/*.py` and the path `src`. Glob drops
 * the repeat, unless there really is a `src/src`. Grep's `glob` is not forgiven in this way.
 */
function relativeTo(directory: string, pattern: string, { workspace }: ToolContext): string {
  const segments = pattern.split('/');
  for (let count = segments.length - 1; count > 0; count--) {
    const folders = segments.slice(0, count).join('/');
    if (!directory.endsWith(`/${folders}`)) continue;
    if (workspace.files.stat(`${directory}/${folders}`)?.kind === 'directory') return pattern;
    // The slash keeps what is left from matching at any depth.
    const rest = segments.slice(count).join('/');
    return rest === '' ? pattern : `/${rest}`;
  }
  return pattern;
}

function listing(paths: string[]): ToolResult {
  const summary = counted(paths.length, 'file');
  if (paths.length === 0) return { output: '', footer: 'No file matches.', summary };
  if (paths.length <= MAX_LISTED_WHOLE) return { output: paths.join('\n'), summary };
  return {
    output: paths.slice(0, LISTED_OF_TOO_MANY).join('\n'),
    footer: `[The oldest ${LISTED_OF_TOO_MANY} of ${summary}. Narrow the pattern or the path]`,
    more: true,
    summary: `${LISTED_OF_TOO_MANY} of ${summary}`,
  };
}
