import { z } from 'zod';
import { resolvePath } from '../../workspace/paths.ts';
import { ToolFailure } from '../result.ts';
import { defineTool } from '../tool.ts';
import { hasBinaryExtension } from './support/binary-extensions.ts';
import { numeric, pathField } from './support/fields.ts';
import { locateExisting, refuseDirectory } from './support/locate.ts';
import { checkTextSize, readText } from './support/read-text.ts';

/** The model is told to start at 1, but a lower value is accepted and ignored. */
const lineNumber = z.int().meta({ minimum: 1 });

export const read = defineTool({
  name: 'Read',
  description:
    'Returns the text of a file, each line after its number and a tab. For a large file, ask ' +
    'for a range of lines. Read a file before you change it with Edit or Write.',
  category: 'file',
  readOnly: true,
  input: z.strictObject({
    file_path: pathField.describe('The path of the file'),
    offset: numeric(lineNumber).optional().describe('The first line to return, counting from 1'),
    limit: numeric(lineNumber).optional().describe('How many lines to return'),
  }),
  access: ({ file_path }) => ({ kind: 'read', path: file_path }),

  validate({ file_path, ...range }, context) {
    if (hasBinaryExtension(file_path)) {
      throw new ToolFailure(
        'binary',
        `By its extension, ${file_path} is a binary file. Use a command that knows its format.`,
      );
    }
    const file = locateExisting(file_path, context);
    refuseDirectory(file);
    checkTextSize(file.path, range, context);
  },

  run: ({ file_path, ...range }, context) =>
    readText(resolvePath(context.state.cwd, file_path), range, context),
});
