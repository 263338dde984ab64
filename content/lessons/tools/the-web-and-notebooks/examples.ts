import { move } from '#course';
import { callAt, runExample } from '#example';
import { nodeHosts } from '#src/workspace/node-hosts.ts';
import { loadPages } from '#src/workspace/web.ts';

const url = 'https://docs.example.com/uploads';

export const html = (await nodeHosts.loadWeb())[url] ?? '';
export const markdown =
  (await loadPages(nodeHosts)).find((page) => page.url === url)?.markdown ?? '';

export async function fetchWith(prompt: string) {
  return callAt(await runExample({ moves: [move.call('WebFetch', { url, prompt })] }), 0);
}

const searching = await runExample({
  tools: ['WebSearch'],
  moves: [
    move.call('WebSearch', { query: 'upload size limit', allowed_domains: ['docs.example.com'] }),
  ],
});
export const search = callAt(searching, 0);

const PATH = 'sales.ipynb';

export const PRINT_CELL = {
  id: 'c2',
  cell_type: 'code',
  source: ['total = sum(sales)\n', 'print("Total:", total)'],
  outputs: [{ output_type: 'stream', name: 'stdout', text: ['Total: 12\n'] }],
};

const NOTEBOOK = {
  cells: [{ id: 'c1', cell_type: 'code', source: ['sales = [5, 7]'], outputs: [] }, PRINT_CELL],
  metadata: {},
  nbformat: 4,
  nbformat_minor: 5,
};

const PROJECT = {
  workspace: 'project',
  files: { [PATH]: JSON.stringify(NOTEBOOK) },
  tools: ['Read', 'NotebookEdit'],
};
const read = move.call('Read', { file_path: PATH });

export const notebookRead = callAt(await runExample({ ...PROJECT, moves: [read] }), 0);

/** Makes one NotebookEdit call, and returns it with a Read of the notebook afterwards. */
export async function changeNotebook(input: object) {
  const change = move.call('NotebookEdit', { notebook_path: PATH, ...input });
  const run = await runExample({ ...PROJECT, moves: [read, change, read] });
  return { call: callAt(run, 1), after: callAt(run, 2) };
}
