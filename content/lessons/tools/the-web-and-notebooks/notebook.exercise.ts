import { defineExercise, move, outcome, unmet, type Attempt } from '#course';

const PATH = 'ratings.ipynb';

const code = (id: string, source: string, outputs: object[] = []) => ({
  id,
  cell_type: 'code',
  metadata: {},
  execution_count: 1,
  source: [source],
  outputs,
});

const NOTEBOOK = {
  cells: [
    code('data', 'ratings = [4, 5, 3]'),
    code('mean', 'sum(rating) / len(ratings)', [
      {
        output_type: 'error',
        ename: 'NameError',
        evalue: "name 'rating' is not defined",
        traceback: [],
      },
    ]),
    code('scratch', 'print("testing")'),
  ],
  metadata: {},
  nbformat: 4,
  nbformat_minor: 5,
};

function cellsOf(run: Attempt): { id: string; cell_type: string; source: unknown }[] {
  try {
    return [...JSON.parse(run.file(PATH) ?? '').cells].map(Object);
  } catch {
    return [];
  }
}

const change = (input: object) => [
  move.call('NotebookEdit', { notebook_path: PATH, ...input }),
  move.approve,
];

export default defineExercise({
  title: 'Mend a notebook',
  workspace: 'project',
  files: { [PATH]: JSON.stringify(NOTEBOOK, null, 1) },
  tools: ['NotebookEdit', 'Read', 'Edit'],
  tabs: ['files', 'decision'],
  openFile: PATH,
  prompt:
    'In ratings.ipynb, fix the NameError, delete the scratch cell, and put a Markdown heading first.',
  opening: [
    move.call('Read', { file_path: PATH }),
    move.call('Edit', { file_path: PATH, old_string: 'sum(rating)', new_string: 'sum(ratings)' }),
  ],

  goals: [
    {
      label: 'Replace the broken cell',
      check(run) {
        const source = String(cellsOf(run).find(({ id }) => id === 'mean')?.source);
        if (!source.includes('len('))
          return unmet('Part of the cell is gone: `new_source` replaces all of it. Go back.');
        return outcome(
          run,
          source.includes('sum(ratings)'),
          '',
          'The cell `mean` still has its mistake.',
        );
      },
    },
    {
      label: 'Delete the scratch cell',
      check: (run) =>
        outcome(
          run,
          cellsOf(run).length > 0 && !cellsOf(run).some(({ id }) => id === 'scratch'),
          '',
          'The cell `scratch` is still there.',
        ),
    },
    {
      label: 'Insert a heading',
      check: (run) =>
        outcome(
          run,
          cellsOf(run)[0]?.cell_type === 'markdown',
          'You replaced, deleted and inserted a cell.',
          'The first cell is not Markdown.',
        ),
    },
  ],
  hints: [
    'Select the Read to see the cells’ ids.',
    '`cell_id`, `edit_mode` and `cell_type` are under Optional.',
    'An insert with no `cell_id` goes at the top.',
  ],
  solution: {
    explanation: 'One call for each cell.',
    moves: [
      ...change({ cell_id: 'mean', new_source: 'sum(ratings) / len(ratings)' }),
      ...change({ cell_id: 'scratch', new_source: '', edit_mode: 'delete' }),
      ...change({ new_source: '# Ratings', edit_mode: 'insert', cell_type: 'markdown' }),
    ],
  },
  wrong: { 'sends only the changed part': change({ cell_id: 'mean', new_source: 'sum(ratings)' }) },
});
