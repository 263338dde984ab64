import {
  defineExercise,
  refuseHandEdit,
  met,
  move,
  outcome,
  pythonCheck,
  unmet,
  z,
  type Attempt,
  type Grade,
} from '#course';
import program from './run-cells.py?raw';

const PATH = 'ratings.ipynb';
const DATA = 'ratings = [4, 5, 3]';
const BROKEN = 'sum(rating) / len(ratings)';
const MENDED = 'sum(ratings) / len(ratings)';
const SCRATCH = 'print("testing")';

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
    code('data', DATA),
    code('mean', BROKEN, [
      {
        output_type: 'error',
        ename: 'NameError',
        evalue: "name 'rating' is not defined",
        traceback: [],
      },
    ]),
    code('scratch', SCRATCH),
  ],
  metadata: {},
  nbformat: 4,
  nbformat_minor: 5,
};

const notebookSchema = z.object({
  cells: z.array(
    z.object({
      id: z.string().optional(),
      cell_type: z.string(),
      source: z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(''))]),
    }),
  ),
});

function cellsOf(run: Attempt): z.infer<typeof notebookSchema>['cells'] {
  try {
    return notebookSchema.parse(JSON.parse(run.file(PATH) ?? '')).cells;
  } catch {
    return [];
  }
}

const runCells = pythonCheck(
  program,
  z.object({ error: z.string().optional(), findsMean: z.boolean().optional() }),
);

/** The two usual versions of the code are known, which saves downloading Python to run them. */
async function gradeCode(run: Attempt): Promise<Grade | undefined> {
  const sources = cellsOf(run)
    .filter(({ cell_type, source }) => cell_type === 'code' && source !== SCRATCH)
    .map(({ source }) => source.trim());
  const isExactly = (mean: string) => sources.join('\n') === `${DATA}\n${mean}`;
  const works = met('The notebook now works out the mean of the ratings.');
  if (isExactly(MENDED)) return works;
  if (isExactly(BROKEN)) return outcome(run, false, '', 'The cell `mean` still has its NameError.');

  const { report, grade } = await runCells(run, sources);
  if (grade) return grade;
  if (report.error) return unmet(`Running the cells in order gives \`${report.error}\`.`);
  return report.findsMean
    ? works
    : unmet(
        'The cells run, but when they were tried with other ratings, they did not give the mean. Check that the whole calculation is there, since `new_source` replaces all of a cell.',
      );
}

/** Markdown marks a heading with hashes before it, with a line under it, or with an HTML tag. */
const isHeading = (markdown: string) =>
  /^(#{1,6}\s+\S|.+\n[=-]+$|<h[1-6]\b)/m.test(markdown.trim());

function gradeHeading(run: Attempt): Grade | undefined {
  const cells = cellsOf(run);
  const index = cells.findIndex(({ cell_type }) => cell_type === 'markdown');
  if (index === -1) return outcome(run, false, '', 'The notebook has no Markdown cell yet.');
  if (index > 0) return unmet(`The Markdown cell is cell ${index + 1}, but it should come first.`);
  return isHeading(cells[0]?.source ?? '')
    ? met('It starts with a heading.')
    : unmet(
        'The first cell is Markdown, but it has no heading. Start its line with `#` and a space.',
      );
}

const change = (input: object) => [
  move.call('NotebookEdit', { notebook_path: PATH, ...input }),
  move.approve,
];
const replace = (cell_id: string, new_source: string) => change({ cell_id, new_source });
const remove = (cell_id: string) => change({ cell_id, new_source: '', edit_mode: 'delete' });
const insert = (cell_type: string, new_source: string, after?: string) =>
  change({ new_source, edit_mode: 'insert', cell_type, ...(after && { cell_id: after }) });
const theRest = [...remove('scratch'), ...insert('markdown', '# Ratings')];

export default defineExercise({
  title: 'Mend a notebook that Edit refuses',
  workspace: 'project',
  files: { [PATH]: JSON.stringify(NOTEBOOK, null, 1) },
  tools: ['NotebookEdit', 'Read', 'Edit'],
  tabs: ['files', 'decision'],
  openFile: PATH,
  prompt:
    'In ratings.ipynb, fix the NameError in the cell that works out the mean, delete the scratch cell, and put a Markdown heading first.',
  opening: [
    move.call('Read', { file_path: PATH }),
    move.call('Edit', { file_path: PATH, old_string: 'sum(rating)', new_string: 'sum(ratings)' }),
  ],

  goals: [
    {
      label: 'Fix the cell that works out the mean',
      check: (run) => refuseHandEdit(run, PATH) ?? gradeCode(run),
    },
    {
      label: 'Delete the scratch cell',
      check(run) {
        const cells = cellsOf(run);
        const isGone = cells.length > 0 && !cells.some(({ id }) => id === 'scratch');
        return outcome(
          run,
          isGone,
          'The scratch cell is gone.',
          'The cell `scratch` is still there.',
        );
      },
    },
    { label: 'Insert a Markdown heading at the top', check: gradeHeading },
  ],
  hints: [
    'NotebookEdit changes one cell, which you name by its id. Select the Read in the timeline to see the ids.',
    '`cell_id`, `edit_mode` and `cell_type` are under Optional in the form. `new_source` is the whole new text of the cell.',
    'To put a cell at the top, set `edit_mode` to `insert` and `cell_type` to `markdown`, and give no `cell_id`.',
  ],
  solution: {
    explanation:
      'Make one NotebookEdit call for each cell: replace the text of `mean`, delete `scratch`, and insert a Markdown cell at the top.',
    moves: [...replace('mean', MENDED), ...theRest],
  },
  right: {
    'uses the standard library': [
      ...replace('mean', 'from statistics import mean\nprint(f"Mean: {mean(ratings):.2f}")'),
      ...theRest,
    ],
    'deletes the cell and inserts another': [
      ...theRest,
      ...remove('mean'),
      ...insert('code', MENDED, 'data'),
    ],
    'keeps the mean in a variable': [
      ...replace('mean', 'total = sum(ratings)\naverage = total/len(ratings)'),
      ...theRest,
      move.reply('Done.'),
    ],
  },
  wrong: {
    'sends only the changed part': replace('mean', 'sum(ratings)'),
    'moves the mistake': replace('mean', 'sum(ratings) / len(rating)'),
    'writes the answer in': replace('mean', '4.0  # sum(ratings) / len(ratings)'),
    'puts the heading second': insert('markdown', '# Ratings', 'data'),
    'inserts plain text': insert('markdown', 'Ratings'),
  },
});
