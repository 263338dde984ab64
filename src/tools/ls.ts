import ignoreRules from 'ignore';
import { join } from 'pathe';
import { z } from 'zod';
import { defineTool } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';
import { pathField } from './shared/fields.ts';
import { locateDirectory } from './shared/locate.ts';

const MAX_ENTRIES = 1000;

export const ls = defineTool({
  name: 'LS',
  description:
    'Lists what is directly inside a directory, by name. Folders end in a slash. To look ' +
    'deeper, use Glob.',
  status: 'No longer offered. The model runs `ls` instead.',
  category: 'search',
  readOnly: true,
  input: z.strictObject({
    path: pathField.describe('The path of the directory'),
    ignore: z.array(z.string()).optional().describe('Globs for names to leave out, such as *.log'),
  }),
  shorthand: (path) => ({ path }),
  access: ({ path }) => ({ kind: 'read', path: path || '.' }),
  validate: ({ path }, context) => void locateDirectory(path, context),

  run({ path, ignore = [] }, context) {
    const { files } = context.workspace;
    const directory = locateDirectory(path, context);
    const unwanted = ignoreRules({ ignorecase: false, allowRelativePaths: true }).add(ignore);
    const names = files
      .list(directory)
      .filter((name) => !context.isHidden(join(directory, name)))
      .map((name) => (files.lstat(join(directory, name))?.kind === 'directory' ? `${name}/` : name))
      .filter(unwanted.createFilter());

    const summary = counted(names.length, 'entry', 'entries');
    const output = names.slice(0, MAX_ENTRIES).join('\n');
    if (names.length === 0) return { output, footer: 'There is nothing to list.', summary };
    if (names.length <= MAX_ENTRIES) return { output, summary };
    const footer = `[The start of ${summary}. Leave some out with ignore, or use Glob]`;
    return { output, footer, more: true, summary };
  },
});
