import { call, defineExercise, move, outcome, predict, predictResult } from '#course';

const OPTIONS = ['From the web', 'From the cache'];

const fetched = (id: string, call: number, question: string, because: string) =>
  predictResult({
    id,
    call,
    question,
    because,
    options: OPTIONS,
    answer: ({ result }) =>
      result.failure ? 'Neither' : result.summary === 'fetched' ? 'From the web' : 'From the cache',
  });

export default defineExercise({
  title: 'Look it up',
  workspace: 'learnpath',
  tools: ['WebSearch', 'WebFetch', 'Bash'],
  tabs: ['decision', 'request'],
  drivers: ['scripted', 'you'],
  prompt: 'How do I register a router, and what does its prefix do? Use the official docs.',

  *script() {
    const found = yield* call(
      'WebSearch',
      { query: 'register a router', allowed_domains: ['docs.example.com'] },
      { note: 'The filter keeps out a blog post that would rank well.' },
    );
    const url = /\((https:[^)]+)\)/.exec(found.output)?.[1];
    if (!url) return 'The search found nothing.';
    const how = yield* call(
      'WebFetch',
      { url, prompt: 'How is a router registered?' },
      { note: 'Try “don’t ask again”. It covers this domain and no other.' },
    );
    yield* call(
      'WebFetch',
      { url, prompt: 'What does a prefix do?' },
      { say: 'That left out prefixes, so I will ask again.' },
    );
    yield* call(
      'Bash',
      { command: 'sleep 480', timeout: 600_000 },
      { note: 'Time passes: eight minutes now, and eight in the next call.' },
    );
    yield* call('Bash', { command: 'sleep 480', timeout: 600_000 });
    const prefix = yield* call('WebFetch', { url, prompt: 'Where does the slash go in a prefix?' });
    return `${how.output.split('\n').at(-1)}\n\n${prefix.output.split('\n').at(-1)}\n\nSource: ${url}`;
  },

  predictions: [
    fetched(
      'soon',
      2,
      'The same page, seconds later, with another prompt. Where will it come from?',
      'The cache holds the page, whatever is asked of it.',
    ),
    fetched(
      'later',
      5,
      'The same page again, sixteen minutes on. Where from now?',
      'An entry lasts for 15 minutes.',
    ),
  ],
  goals: [
    predict('Predict the cache', { driver: 'scripted' }),
    {
      label: 'Get an answer with its source',
      check: (run) =>
        outcome(
          run,
          run.succeeded('WebFetch').length > 0 && run.reply?.includes('docs.example.com'),
          'The answer cites the page that it came from.',
          'The answer cites no page that was fetched. Go back, and let the web calls run.',
        ),
    },
  ],
  hints: [
    'Say yes to the search and to each fetch.',
    'The cache is keyed by address, and lasts for 15 minutes.',
  ],
  solution: {
    explanation: 'The second fetch is a hit, and the third comes too late.',
    moves: [move.predicting({ soon: 'From the cache', later: 'From the web' })],
  },
  wrong: { 'rejects the search': [move.play, move.reject('No.'), move.finish] },
});
