import {
  call,
  defineExercise,
  field,
  labelledValue,
  met,
  move,
  predict,
  predictResult,
  unmet,
  type Attempt,
  type Grade,
} from '#course';

const DOCS = 'docs.example.com';
const PAGE = `${DOCS}/routers`;
const [WEB, CACHE] = ['From the web', 'From the cache'];

const fetched = (id: string, call: number, question: string, because: string) =>
  predictResult({
    id,
    call,
    question,
    because,
    options: [WEB, CACHE],
    answer({ result }) {
      if (result.failure) return 'Neither';
      return result.summary === 'fetched' ? WEB : CACHE;
    },
  });

/** An address without its scheme, query or fragment. It may be in angle brackets or a Markdown link. */
const pageAt = (address: string) =>
  address
    .replace(/^\[.*\]\(|^<|[)>]$/g, '')
    .replace(/^https?:\/\/|\/?([?#].*)?$/gi, '')
    .toLowerCase();

function gradeSource(run: Attempt): Grade | undefined {
  if (!run.stopped) return undefined;
  const pages = run.succeeded('WebFetch').map((call) => pageAt(field(call, 'url')));
  const source = pageAt(labelledValue(run.reply ?? '', 'Source') ?? '');
  if (!source)
    return unmet(
      'The turn ended without an answer that names its source. Press Back, and let the calls run.',
    );
  if (!pages.includes(source))
    return unmet(`The answer gives \`${source}\` as its source, but no call fetched that page.`);
  return source === PAGE
    ? met('The answer’s source is the official page on routers, which the agent did fetch.')
    : unmet(
        `\`${source}\` was fetched, but it is not the page about routers in the official docs, at \`${DOCS}\`.`,
      );
}

const predicting = move.predicting({ soon: CACHE, later: WEB });
/** Back takes away the script's answer, so that only the learner's own can meet the second goal. */
const asTheModel = [predicting, move.back, move.driver('you')];
const fetch = (page: string) => [
  move.call('WebFetch', { url: `https://${page}`, prompt: 'How do routers work?' }),
  move.approve,
];
const citing = (Source: string) => move.fillIn({ Answer: 'Call include_router.', Source });

export default defineExercise({
  title: 'Look something up on the web',
  workspace: 'learnpath',
  tools: ['WebSearch', 'WebFetch', 'Bash'],
  tabs: ['request', 'decision'],
  drivers: ['scripted', 'you'],
  prompt:
    'How do I register a router, and what does its prefix do? Use the official docs, at docs.example.com. End with a line that gives the page’s address: “Source: …”.',
  answerFields: [
    { label: 'Answer', kind: 'text' },
    { label: 'Source', kind: 'text' },
  ],

  *script() {
    const found = yield* call(
      'WebSearch',
      { query: 'register a router', allowed_domains: [DOCS] },
      {
        note: '`allowed_domains` limits the search to the official docs, which keeps out a blog post on the same subject.',
      },
    );
    const url = /\((https:[^)]+)\)/.exec(found.output)?.[1];
    if (!url) return 'The search found nothing.';
    const how = yield* call(
      'WebFetch',
      { url, prompt: 'How is a router registered?' },
      {
        note: 'If you choose “don’t ask again” at the permission prompt, later fetches from this site will not ask. Other sites still will.',
      },
    );
    yield* call(
      'WebFetch',
      { url, prompt: 'What does a prefix do?' },
      { say: 'That left out prefixes, so I will ask again.' },
    );
    yield* call(
      'Bash',
      { command: 'sleep 480', timeout: 600_000 },
      {
        note: 'A real model would not do this. The script sleeps for eight minutes, twice, to show you what time does to the cache.',
      },
    );
    yield* call('Bash', { command: 'sleep 480', timeout: 600_000 });
    const prefix = yield* call('WebFetch', { url, prompt: 'Where does the slash go in a prefix?' });
    return `${how.output.split('\n').at(-1)}\n\n${prefix.output.split('\n').at(-1)}\n\nSource: ${url}`;
  },

  predictions: [
    fetched(
      'soon',
      2,
      'The model fetches the same page a few seconds later, with a different question. Where will the page come from?',
      'The cache keeps the page under its address, so a different question can use the same copy.',
    ),
    fetched(
      'later',
      5,
      'Sixteen minutes later, the model fetches that page once more. Where will it come from now?',
      'The cache keeps a page for only 15 minutes, so the harness has to fetch it again.',
    ),
  ],
  goals: [
    predict('Predict where two fetches get their page', { driver: 'scripted' }),
    { label: 'Get an answer that names the page it came from', check: gradeSource },
  ],
  hints: [
    'Answer Yes at the permission prompts for the search and for each fetch.',
    'The cache keeps each page under its address, for 15 minutes.',
  ],
  solution: {
    explanation:
      'The second fetch comes seconds after the first, so it finds the page in the cache. The third comes after the 15 minutes are up.',
    moves: [predicting],
  },
  right: {
    'cites the address': [...asTheModel, ...fetch(PAGE), citing(`https://${PAGE}`)],
    'leaves out the scheme': [...asTheModel, ...fetch(`${PAGE}/`), citing(`\`${PAGE}#prefix\``)],
    'reads the blog too, and gives a link': [
      ...asTheModel,
      ...fetch('blog.example.org/one-big-file'),
      ...fetch(PAGE),
      citing(`[Routers](https://${PAGE})`),
    ],
  },
  wrong: {
    'rejects the search': [move.play, move.reject('No.'), move.finish],
    'reads the blog and cites the docs': [
      move.driver('you'),
      ...fetch('blog.example.org/one-big-file'),
      citing(`https://${PAGE}`),
    ],
    'cites another page of the docs': [
      move.driver('you'),
      ...fetch(`${DOCS}/testing`),
      citing(`https://${DOCS}/testing`),
    ],
  },
});
