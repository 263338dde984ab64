import { basename, dirname, join } from 'pathe';
import { withFooter, type ToolResult } from '../../agent/result.ts';
import { defineTool, type ToolContext } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import { displayPath } from '../../workspace/paths.ts';
import { grepHookFormat } from '../hook-formats/search.ts';
import { locateExisting } from '../shared/locate.ts';
import { saveIfLong } from '../shared/long-output.ts';
import { oldestFirst, search } from '../shared/ripgrep.ts';
import { grepInput, grepOptions, PAGE_SIZE, type GrepInput } from './input.ts';

const MAX_CHARACTERS = 20_000;
/** What ripgrep prints between matches whose contexts do not touch. */
const GAP = '--';

export const grep = defineTool({
  name: 'Grep',
  description:
    'Searches inside files with ripgrep. It returns the names of the files that match, newest ' +
    'first, unless output_mode asks for lines or counts. It skips what .gitignore lists.',
  status: 'Not offered by default on macOS and Linux. `--tools` restores it.',
  category: 'search',
  readOnly: true,
  input: grepInput,
  shorthand: (pattern) => ({ pattern }),
  access: ({ path }) => ({ kind: 'read', path: path || '.' }),
  hookFormat: grepHookFormat,
  validate: ({ path = '.' }, context) => void locateExisting(path, context),

  async run(input, context) {
    const { path, stat } = locateExisting(input.path ?? '.', context);
    const oneFile = stat.kind === 'file';
    const directory = oneFile ? dirname(path) : path;
    const args = [...grepOptions(input), ...(oneFile ? ['--', `./${basename(path)}`] : [])];
    const { lines, warning } = await search(args, directory, context);

    const entries = entriesOf(lines, { input, directory, oneFile }, context);
    const result = withFooter(page(entries, input), warning);
    return saveIfLong(result, MAX_CHARACTERS, context.workspace.files);
  },
});

interface SearchScope {
  input: GrepInput;
  directory: string;
  oneFile: boolean;
}

/**
 * Converts ripgrep's lines to the form that the model reads, without the files that a rule hides.
 */
function entriesOf(
  lines: string[],
  { input, directory, oneFile }: SearchScope,
  context: ToolContext,
) {
  const { output_mode = 'files_with_matches', '-n': numbered = true } = input;
  if (output_mode === 'files_with_matches') return oldestFirst(directory, lines, context).reverse();
  if (output_mode === 'content' && oneFile) {
    return numbered ? lines : lines.map((line) => line.replace(/^\d+[:-]/, ''));
  }

  const entries: string[] = [];
  let file = { name: '', shown: '', hidden: false };
  for (const line of lines) {
    if (line === GAP && entries.length > 0 && entries.at(-1) !== GAP) entries.push(GAP);
    const [, name, number, mark = ':', text = ''] = /^(.+?)\0(\d+)([:-])?(.*)$/s.exec(line) ?? [];
    if (!name) continue;
    if (name !== file.name) {
      const path = join(directory, name);
      file = { name, shown: displayPath(context.state.cwd, path), hidden: context.isHidden(path) };
    }
    if (file.hidden) continue;
    if (output_mode === 'count') entries.push(`${file.shown}:${number}`);
    else entries.push([file.shown, ...(numbered ? [number] : []), text].join(mark));
  }
  return entries.at(-1) === GAP ? entries.slice(0, -1) : entries;
}

function page(entries: string[], input: GrepInput): ToolResult {
  const { output_mode, head_limit = PAGE_SIZE, offset = 0 } = input;
  const shown = entries.slice(offset, head_limit === 0 ? undefined : offset + head_limit);
  const total = counted(entries.length, output_mode === 'content' ? 'line' : 'file');
  const output = shown.join('\n');
  if (entries.length === 0) return { output, footer: 'Nothing matches.', summary: 'no matches' };
  if (shown.length === entries.length) return { output, summary: total };

  const next = offset + shown.length;
  const summary = `${shown.length.toLocaleString('en')} of ${total}`;
  const advice = next < entries.length ? `For more, set offset to ${next}` : 'No more follow';
  // Claude Code marks a result as one page of several only in `content` mode.
  const marked = output_mode === 'content';
  return { output, footer: `[${summary}. ${advice}]`, summary, ...(marked && { more: true }) };
}
