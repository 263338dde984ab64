import {
  call,
  cannotFollow,
  counted,
  defineExercise,
  estimateTokens,
  linesOf,
  move,
  met,
  soFar,
  unmet,
  predict,
  type Attempt,
  type Call,
  type Goal,
  type Prediction,
} from '#course';
import { FILES } from './installed.ts';

const FIND = 'Find all Python files.';
const SEARCH = "Search for 'import fastapi'.";
const RUN = "Run this command: grep -r 'import' src/";

/** For each message, the command that does the job, and the dedicated tool if one is preferred. */
const ROUTES = [
  { message: FIND, command: "find . -name '*.py'", tool: 'Glob', pattern: '**/*.py' },
  {
    message: SEARCH,
    command: "grep -rn 'import fastapi' .",
    tool: 'Grep',
    pattern: 'import fastapi',
  },
  { message: RUN, command: "grep -r 'import' src/" },
];

/** Each of the user's messages, with the calls that it led to. */
function turnsOf({ events, calls }: Attempt): { message: string; calls: Call[] }[] {
  const turns: { message: string; calls: Call[] }[] = [];
  for (const event of events) {
    if (event.type === 'prompt') turns.push({ message: event.text, calls: [] });
    if (event.type !== 'response') continue;
    const ids = event.response.content.flatMap((block) =>
      block.type === 'tool_use' ? block.id : [],
    );
    turns.at(-1)?.calls.push(...calls.filter(({ id }) => ids.includes(id)));
  }
  return turns;
}

const whichTool = ({ message, tool }: (typeof ROUTES)[number], index: number): Prediction => ({
  id: `request-${index + 1}`,
  question: `Your message is “${message}” Which tool will the model call?`,
  options: ['Glob', 'Grep', 'Bash'],
  when: (run) => run.prompts.includes(message),
  answer: (run) => turnsOf(run).find((turn) => turn.message === message)?.calls[0]?.name,
  because: () =>
    tool
      ? 'You said what you wanted and not how to get it, so the model used the dedicated tool, as its system prompt tells it to.'
      : 'You named a command, so the model ran that command, although it would otherwise prefer Grep.',
});

const sentAllThree = (variant: string, label: string, setting: string): Goal => ({
  label,
  variant,
  check(run) {
    const turns = turnsOf(run);
    const ran = ({ result }: Call) => result && !result.failure;
    const answered = turns.filter(({ calls }) => calls.some(ran)).length;
    if (!run.stopped) return undefined;
    if (answered >= ROUTES.length)
      return met(`${setting}, the results came to ≈ ${run.meter.context.results} tokens.`);
    return answered < turns.length
      ? unmet(
          'One of your messages was stopped before its call had run. Press Back, and let it run.',
        )
      : soFar(
          `You have sent ${answered} of the three messages. To send another, press one of the buttons that start with “Say”.`,
        );
  },
});

const predictingAll = [
  move.predicting({ 'request-1': 'Glob' }),
  move.tell(SEARCH),
  move.predicting({ 'request-2': 'Grep' }),
  move.tell(RUN),
  move.predicting({ 'request-3': 'Bash' }),
];
const withoutThem = (second: string, third: string) => [
  ...[move.variant('shell'), move.finish],
  ...[move.tell(second), move.finish, move.tell(third), move.finish],
];

export default defineExercise({
  title: 'Which tool will the model pick?',
  workspace: 'learnpath',
  files: FILES,
  tools: ['Read', 'Glob', 'Grep', 'Bash'],
  tabs: ['request', 'decision'],
  compare: ['calls', 'context'],
  prompt: FIND,
  followUps: [SEARCH, RUN],
  variants: {
    all: { label: 'With Glob and Grep', predictions: ROUTES.map(whichTool) },
    shell: { label: 'Without them', tools: ['Read', 'Bash'] },
  },

  *script({ prompt, tools }) {
    const route = ROUTES.find(({ message }) => message === prompt);
    if (!route) return cannotFollow(prompt);
    const { tool, pattern, command } = route;
    const result = yield* tool && tools.includes(tool)
      ? call(tool, { pattern })
      : call('Bash', { command });
    return {
      say: `That gave ${counted(linesOf(result).length, 'line')}.`,
      note: `That result added ≈ ${estimateTokens(result.output)} tokens to the context.`,
    };
  },

  goals: [
    predict('Predict the tool for each message', { variant: 'all' }),
    sentAllThree('all', 'Send all three messages', 'With Glob and Grep'),
    sentAllThree('shell', 'Switch to “Without them”, and send all three again', 'Without them'),
  ],
  hints: [
    'When the model has answered one message, the others are offered at the end of the timeline.',
    'Send all three messages under “With Glob and Grep”. Then choose “Without them”, and send the same three.',
  ],
  solution: {
    explanation:
      'When a message says what you want, the model picks the dedicated tool. When it names a command, the model uses Bash.',
    moves: [...predictingAll, ...withoutThem(SEARCH, RUN)],
  },
  right: { 'sends them in another order': [...predictingAll, ...withoutThem(RUN, SEARCH)] },
  wrong: {
    'does not predict': [move.finish, move.tell(SEARCH), move.finish, move.tell(RUN), move.finish],
    'interrupts the first call': [move.variant('shell'), move.step, move.interrupt],
  },
});
