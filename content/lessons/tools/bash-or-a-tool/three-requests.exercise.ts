import {
  call,
  counted,
  defineExercise,
  estimateTokens,
  linesOf,
  move,
  outcome,
  predict,
  type Goal,
} from '#course';
import { FILES } from './installed.ts';

const FIND = 'Find all Python files.';
const SEARCH = "Search for 'import fastapi'.";
const RUN = "Run this command: grep -r 'import' src/";

const askedAll = (variant: string, label: string): Goal => ({
  label,
  variant,
  check: (run) =>
    outcome(
      run,
      run.stopped && run.calls.length >= 3,
      `${label}: ≈ ${run.meter.context.results} tokens of results.`,
      `You have made ${run.prompts.length} of the three requests. Choose the next one at the end of the timeline.`,
    ),
});

const allThree = [move.tell(SEARCH), move.finish, move.tell(RUN)];

export default defineExercise({
  title: 'Which tool will it pick?',
  workspace: 'learnpath',
  files: FILES,
  tools: ['Read', 'Glob', 'Grep', 'Bash'],
  tabs: ['request', 'decision'],
  compare: true,
  prompt: FIND,
  followUps: [SEARCH, RUN],
  variants: {
    all: {
      label: 'With Glob and Grep',
      predictions: [FIND, SEARCH, RUN].map((request, index) => ({
        id: `request-${index + 1}`,
        question: `Which tool for “${request}”`,
        options: ['Glob', 'Grep', 'Bash'],
        when: (run) => run.prompts.includes(request),
        answer: (run) => run.calls[run.prompts.indexOf(request)]?.name,
        because: () =>
          request === RUN
            ? 'You named a command, and that outweighs its preference.'
            : 'You described a goal, so it followed its preference.',
      })),
    },
    shell: { label: 'Without them', tools: ['Read', 'Bash'] },
  },

  *script({ prompt, tools }) {
    const shell = (command: string) => call('Bash', { command });
    const dedicated = tools.includes('Grep');
    const result = yield* prompt === FIND
      ? dedicated
        ? call('Glob', { pattern: '**/*.py' })
        : shell("find . -name '*.py'")
      : prompt === SEARCH
        ? dedicated
          ? call('Grep', { pattern: 'import fastapi' })
          : shell("grep -rn 'import fastapi' .")
        : shell("grep -r 'import' src/");
    return {
      say: `That gave ${counted(linesOf(result).length, 'line')}.`,
      note: `The result was ≈ ${estimateTokens(result.output)} tokens.`,
    };
  },

  goals: [
    predict('Predict each tool', { variant: 'all' }),
    askedAll('all', 'With Glob and Grep'),
    askedAll('shell', 'Without them'),
  ],
  hints: [
    'When the model has answered, choose the next request at the end of the timeline.',
    'Make all three requests in both variants.',
  ],
  solution: {
    explanation: 'A goal gets the dedicated tool, and a named command gets Bash.',
    moves: [
      ...[
        move.predicting({ 'request-1': 'Glob' }),
        move.tell(SEARCH),
        move.predicting({ 'request-2': 'Grep' }),
        move.tell(RUN),
        move.predicting({ 'request-3': 'Bash' }),
      ],
      ...[move.variant('shell'), move.finish, ...allThree, move.finish],
    ],
  },
  wrong: { 'stops after one request': [move.predicting({ 'request-1': 'Glob' })] },
});
