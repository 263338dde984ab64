import { z } from 'zod';
import { diffFile } from '../agent/diff.ts';
import { ToolFailure } from '../agent/result.ts';
import { defineTool, type ToolContext } from '../agent/tool.ts';
import { notebookEditHookFormat } from './hook-formats/files.ts';
import { pathField } from './shared/fields.ts';
import { locateExisting } from './shared/locate.ts';
import { cellId, joinLines, loadNotebook, type Cell } from './shared/notebook.ts';
import { checkHasBeenRead, checkUnchangedSinceRead, markAsRead } from './shared/read-tracking.ts';
import { loadText, saveText } from './shared/text-file.ts';

const schema = z.strictObject({
  notebook_path: pathField.describe('The path of the .ipynb file'),
  cell_id: z
    .string()
    .optional()
    .describe('The cell to change, or to insert after. Without it, insert goes first'),
  new_source: z.string().describe('The whole text of the cell'),
  cell_type: z.enum(['code', 'markdown']).optional().describe('Needed to insert'),
  edit_mode: z.enum(['replace', 'insert', 'delete']).optional().describe('replace unless set'),
});

export const notebookEdit = defineTool({
  name: 'NotebookEdit',
  description:
    'Replaces, inserts or deletes one cell of a Jupyter notebook that you have read. It runs nothing.',
  category: 'notebook',
  readOnly: false,
  input: schema,
  shorthand: (notebook_path) => ({ notebook_path }),
  access: ({ notebook_path }) => ({ kind: 'edit', path: notebook_path }),
  hookFormat: notebookEditHookFormat,
  validate: planChange,
  preview: (input, context) => planChange(input, context).diff,

  run(input, context) {
    const { path, notebook, diff, summary } = planChange(input, context);
    const { files } = context.workspace;
    saveText(files, path, JSON.stringify(notebook, null, 1), loadText(files, path));
    markAsRead(path, 'whole', context);
    return { output: `In ${path}, ${summary}.`, summary, diff };
  },
});

/** Replaces a cell's source. Its outputs came from the old source, so they are cleared. */
function withSource(
  { outputs, execution_count, ...cell }: Cell,
  cell_type: string,
  source: string,
): Cell {
  return {
    ...cell,
    cell_type,
    source,
    ...(cell_type === 'code' && { execution_count: null, outputs: [] }),
  };
}

function planChange(input: z.infer<typeof schema>, context: ToolContext) {
  const { cell_id, new_source, cell_type, edit_mode = 'replace' } = input;
  if (!/\.ipynb$/i.test(input.notebook_path))
    throw new ToolFailure('other', 'That is no .ipynb file. Use Edit.');
  if (edit_mode === 'insert' && !cell_type)
    throw new ToolFailure('other', 'To insert a cell, give its cell_type.');
  if (edit_mode !== 'insert' && !cell_id)
    throw new ToolFailure('other', `To ${edit_mode} a cell, give its cell_id.`);
  const { path } = locateExisting(input.notebook_path, context);
  checkHasBeenRead(path, context);
  checkUnchangedSinceRead(path, context);

  const notebook = loadNotebook(path, context);
  const { cells } = notebook;
  const ids = cells.map(cellId);
  const index = ids.findIndex(
    (id, at) => id === cell_id || (!ids.includes(cell_id ?? '') && cell_id === `cell-${at}`),
  );
  const cell = cells[index];
  if (cell_id && !cell)
    throw new ToolFailure(
      'not-found',
      `There is no cell ${cell_id}. The cells are: ${ids.join(', ')}.`,
    );
  const done = (summary: string, before: string, after: string) => ({
    path,
    notebook,
    summary,
    diff: diffFile(path, before, after),
  });

  if (edit_mode === 'insert' || !cell) {
    let number = 1;
    while (ids.includes(`new-${number}`)) number++;
    const blank = { id: `new-${number}`, cell_type: '', metadata: {}, source: '' };
    cells.splice(index + 1, 0, withSource(blank, cell_type ?? 'code', new_source));
    return done(`inserted cell ${blank.id}`, '', new_source);
  }
  if (edit_mode === 'delete') {
    cells.splice(index, 1);
    return done(`deleted cell ${cell_id}`, joinLines(cell.source), '');
  }
  cells[index] = withSource(cell, cell_type ?? cell.cell_type, new_source);
  return done(`replaced cell ${cell_id}`, joinLines(cell.source), new_source);
}
