import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import { defineTool } from '../../agent/tool.ts';
import { readHookFormat } from '../hook-formats/files.ts';
import { numberField, pathField } from '../shared/fields.ts';
import { checkNotDirectory, locateExisting } from '../shared/locate.ts';
import { hasBinaryExtension } from './binary-extensions.ts';
import { readImage } from './image.ts';
import { kindOfFile } from './kind-of-file.ts';
import { readNotebook } from './notebook.ts';
import { MAX_PAGES, readPdf } from './pdf.ts';
import { checkTextSize, readText } from './text.ts';

/** The model is told to start at 1, but a lower value is accepted and ignored. */
const lineNumber = z.int().meta({ minimum: 1 });

export const read = defineTool({
  name: 'Read',
  description:
    'Returns the text of a file, each line after its number and a tab. For a large file, ask ' +
    'for a range of lines. It also reads images, notebooks and PDFs. Read a file before you ' +
    'change it with Edit or Write.',
  category: 'file',
  readOnly: true,
  input: z.strictObject({
    file_path: pathField.describe('The path of the file'),
    offset: numberField(lineNumber)
      .optional()
      .describe('The first line to return, counting from 1'),
    limit: numberField(lineNumber).optional().describe('How many lines to return'),
    pages: z
      .string()
      .optional()
      .describe(`For a PDF, such as 3 or 1-5: at most ${MAX_PAGES} pages`),
  }),
  shorthand: (file_path) => ({ file_path }),
  access: ({ file_path }) => ({ kind: 'read', path: file_path }),
  hookFormat: readHookFormat,

  // Only the extension is checked here. Whether the file exists is checked in `run`, once the call
  // has permission, because the error would give that away.
  validate({ file_path }) {
    if (!hasBinaryExtension(file_path)) return;
    throw new ToolFailure(
      'binary',
      `By its extension, ${file_path} is a binary file. Use a command that knows its format.`,
    );
  },

  run({ file_path, pages, ...range }, context) {
    const file = locateExisting(file_path, context);
    const { path } = file;
    checkNotDirectory(file);
    const kind = kindOfFile(path);
    if (kind === 'notebook') return readNotebook(path, context);
    if (kind === 'pdf') return readPdf(path, pages, context);
    if (kind === 'image') return readImage(path, context);
    checkTextSize(path, range, context);
    return readText(path, range, context);
  },
});
