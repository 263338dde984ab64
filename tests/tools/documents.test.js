import { describe, expect, test } from 'vitest';
import { pngOf } from '../support/images.js';
import { sessionWith } from '../support/session.js';

const shop = () => sessionWith({ workspace: 'shop' });
const notebook = JSON.stringify({
  cells: [
    {
      id: 'a',
      cell_type: 'code',
      source: ['1 +', ' 1'],
      outputs: [{ data: { 'text/plain': ['2'] } }],
    },
  ],
  nbformat: 4,
});

describe('Read', () => {
  test('gives a PDF by page', async () => {
    const session = await shop();
    expect((await session.call('Read', { file_path: 'docs/returns.pdf' })).output).toMatch(
      /Page 1\]\nReturns policy.*Page 2\]\nRefunds/s,
    );
    expect(
      (await session.call('Read', { file_path: 'docs/returns.pdf', pages: '2' })).output,
    ).not.toContain('Returns');
  });

  test.each([
    ['1-21', /at most 20/],
    ['3', /no page 3/],
    ['two', /such as 3 or 1-5/],
  ])('refuses the pages %s', async (pages, why) => {
    expect(
      (await (await shop()).call('Read', { file_path: 'docs/returns.pdf', pages })).output,
    ).toMatch(why);
  });

  test('gives an image as an image, and notices one that is cut short', async () => {
    const session = await shop();
    expect((await session.call('Read', { file_path: 'docs/logo.png' })).images).toMatchObject([
      { source: { media_type: 'image/png' } },
    ]);
    const { files, root } = session.run.workspace;
    files.write(`${root}/cut.PNG`, files.read(`${root}/docs/logo.png`).slice(0, 60));
    expect((await session.call('Read', { file_path: 'cut.PNG' })).output).toContain('cut short');
  });

  test('refuses an image that the API would, and says that scaling is not modelled', async () => {
    const session = await sessionWith();
    const { files, root } = session.run.workspace;
    files.write(`${root}/largest.png`, pngOf(8000, 8000));
    files.write(`${root}/tall.png`, pngOf(1280, 8001));
    expect((await session.call('Read', { file_path: 'largest.png' })).images).toHaveLength(1);
    expect(await session.call('Read', { file_path: 'tall.png' })).toMatchObject({
      failure: 'too-large',
      output: expect.stringMatching(/1280 by 8001 pixels.*not modelled/),
    });
  });

  test('gives a notebook as cells, BOM or not', async () => {
    const session = await sessionWith({ files: { 'n.ipynb': `\uFEFF${notebook}` } });
    expect((await session.call('Read', { file_path: 'n.ipynb' })).output).toBe(
      '[Cell a, code]\n1 + 1\n[Output]\n2',
    );
  });

  test.each([
    ['a.pdf', /cannot be read as a PDF/],
    ['a.png', /is not a PNG/],
    ['a.ipynb', /JSON is broken/],
  ])('names what is wrong with %s', async (file_path, why) => {
    const session = await sessionWith({ files: { [file_path]: 'junk' } });
    expect(await session.call('Read', { file_path })).toMatchObject({
      failure: 'other',
      output: expect.stringMatching(why),
    });
    expect(session.file(file_path)).toBe('junk');
  });
});

describe('NotebookEdit', () => {
  async function afterEdit(input) {
    const session = await sessionWith({ files: { 'n.ipynb': notebook } });
    await session.call('Read', { file_path: 'n.ipynb' });
    const result = await session.call('NotebookEdit', {
      notebook_path: 'n.ipynb',
      new_source: 'x',
      ...input,
    });
    return { result, ...JSON.parse(session.file('n.ipynb')) };
  }

  test('inserts after a cell, and keeps the rest of the file', async () => {
    const { cells, nbformat } = await afterEdit({
      cell_id: 'a',
      edit_mode: 'insert',
      cell_type: 'markdown',
    });
    expect([nbformat, cells[0].outputs.length, cells[1]]).toEqual([
      4,
      1,
      { id: 'new-1', cell_type: 'markdown', metadata: {}, source: 'x' },
    ]);
  });

  test.each([
    [{ edit_mode: 'insert' }, /cell_type/],
    [{}, /cell_id/],
    [{ cell_id: 'zz' }, /cells are: a/],
  ])('refuses %j', async (input, why) => {
    const { result, cells } = await afterEdit(input);
    expect(result.output).toMatch(why);
    expect(cells).toEqual(JSON.parse(notebook).cells);
  });
});

test('LS lists a folder, and refuses a file', async () => {
  const session = await sessionWith({ files: { 'a/b.txt': '' } });
  expect((await session.call('LS', { path: 'a' })).output).toContain('b.txt');
  expect((await session.call('LS', { path: 'a/b.txt' })).failure).toBeDefined();
});
