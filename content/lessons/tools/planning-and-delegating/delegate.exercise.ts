import {
  asksFor,
  call,
  cannotFollow,
  defineExercise,
  field,
  linesOf,
  met,
  move,
  predict,
  together,
  unmet,
  type Attempt,
  type Call,
  type Grade,
  type Script,
  type Steps,
  type TaskWording,
} from '#course';

const QUESTION = 'Which modules have a HACK comment, and what is the purpose of each module?';
const MODULES = ['batch', 'colour', 'holiday', 'parcel', 'review', 'till'].map(
  (name) => `shop/records/${name}/handlers.py`,
);

const WORDING: TaskWording = {
  needs: ['hack hacks'],
  allows: `about code codebase comment comments contain containing contains describe explain file files
    find give grep has have list look module modules project purpose python read search show summarise
    summarize those through word`,
};

function* search(): Steps<string> {
  const paths = linesOf(yield* call('Grep', { pattern: 'HACK', glob: '*.py' }));
  if (paths.length === 0) return 'No file has one.';
  const files = yield* together(paths.map((file_path) => ({ name: 'Read', input: { file_path } })));
  return files
    .map(
      ({ output }, index) =>
        `${paths[index]}: ${/"""(.*?)"""/.exec(output)?.[1] ?? 'no description'}`,
    )
    .join('\n');
}

const subagent: Script = function* ({ prompt }) {
  if (asksFor(prompt, WORDING)) return yield* search();
  return `${cannotFollow(prompt)} The one task that I know is: “${QUESTION}”`;
};

/** How many of the modules these calls have read, or named in their results. */
const modulesFoundBy = (calls: Call[]) =>
  MODULES.filter((path) =>
    calls.some(
      (call) => field(call, 'file_path').endsWith(path) || call.result?.output.includes(path),
    ),
  ).length;

const resultTokens = (run: Attempt) => `≈ ${run.meter.context.results} tokens of the main context`;

function gradeInline(run: Attempt): Grade | undefined {
  if (!run.stopped) return undefined;
  const found = modulesFoundBy(run.succeeded('Grep', 'Read'));
  return found === MODULES.length
    ? met(`When the main agent searched, the results took up ${resultTokens(run)}.`)
    : unmet(
        `The main agent’s own calls found ${found} of the ${MODULES.length} modules. Press Reset, and let it search with Grep and Read.`,
      );
}

function gradeDelegated(run: Attempt): Grade | undefined {
  const reports = run.succeeded('Agent', 'TaskOutput');
  if (modulesFoundBy(reports) === MODULES.length)
    return run.stopped
      ? met(`When a subagent searched, the results took up ${resultTokens(run)}.`)
      : undefined;
  if (reports.some(({ result }) => result?.output.includes(QUESTION)))
    return unmet(
      `The subagent is a script, and could not follow that task. Call Agent again, with this as its \`prompt\`: “${QUESTION}”`,
    );
  return run.stopped
    ? unmet('The turn ended before a subagent’s list of the modules had reached the main agent.')
    : undefined;
}

const predicting = move.predicting({ sees: 'Only the answer' });
const delegating = (prompt: string, options: object = {}) =>
  move.call('Agent', { description: 'Find the hacks', prompt, ...options });
/** Back takes away the script's answer, so that only the learner's own run can meet the last goal. */
const asTheModel = [
  move.finish,
  move.variant('delegated'),
  predicting,
  move.back,
  move.driver('you'),
];
const answer = move.reply('Six modules have one.');

export default defineExercise({
  title: 'Search with and without a subagent',
  workspace: 'shop',
  tools: ['Agent', 'Grep', 'Read', 'Write', 'TaskOutput'],
  tabs: ['sequence', 'request'],
  drivers: ['scripted', 'you'],
  compare: ['requests', 'input', 'context'],
  prompt: QUESTION,
  script: search,
  subagentScript: subagent,
  variants: {
    inline: { label: 'Inline' },
    delegated: {
      label: 'Delegated',
      *script() {
        const input = {
          description: 'Find the hacks',
          prompt: QUESTION,
          subagent_type: 'Explore',
        };
        const { output } = yield* call('Agent', input, {
          note: 'This call starts a second agent loop, and the next step runs that loop to its end. Its calls appear indented.',
        });
        return output;
      },
      predictions: [
        {
          id: 'sees',
          question:
            'The subagent will read several files. How much of them will the main agent see?',
          options: ['All of them', 'Only the answer'],
          answer: (run) => (run.succeeded('Agent').length > 0 ? 'Only the answer' : undefined),
          because: () =>
            'The files went into the subagent’s own context. Only its final answer came back, as the result of the Agent call.',
        },
      ],
    },
  },

  goals: [
    {
      label: 'Run the search in the main agent, to its end',
      variant: 'inline',
      check: gradeInline,
    },
    predict('Switch to “Delegated”, and predict what the main agent sees', {
      variant: 'delegated',
    }),
    {
      label: 'Run the search in a subagent, to its end',
      variant: 'delegated',
      check: gradeDelegated,
    },
  ],
  hints: [
    'Play “Inline” to its end. Then choose “Delegated”, make your prediction, and play that too. A table below the exercise compares the two runs.',
  ],
  solution: {
    explanation:
      'Run both versions, and compare their final contexts. The delegated one is smaller, because the files stayed in the subagent’s context.',
    moves: [move.finish, move.variant('delegated'), predicting],
  },
  right: {
    'passes the question on': [...asTheModel, delegating(QUESTION), answer],
    'puts it in other words': [
      ...asTheModel,
      delegating('Find all files containing "HACK" and tell me their purpose.'),
      answer,
    ],
    'runs the subagent in the background': [
      ...asTheModel,
      delegating('List the HACK comments.', { run_in_background: true }),
      move.call('TaskOutput', { task_id: 'job-1' }),
      answer,
    ],
  },
  wrong: {
    'does not predict': [move.variant('delegated'), move.finish],
    'asks another question': [...asTheModel, delegating('Which modules have a TODO comment?')],
    'asks the opposite': [...asTheModel, delegating('Which modules have no HACK comment?')],
    'does not wait for the subagent': [
      ...asTheModel,
      delegating(QUESTION, { run_in_background: true }),
      answer,
    ],
    'searches by itself': [...asTheModel, move.call('Grep', { pattern: 'HACK' }), answer],
  },
});
