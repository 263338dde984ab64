import { describe, expect, test } from 'vitest';
import strategies from '../../content/lessons/cost/one-bug-three-strategies/strategies.exercise.ts';
import count from '../../content/lessons/cost/programmatic-tool-calling/count.exercise.ts';
import embeddings from '../../content/lessons/cost/search-or-retrieval/embeddings.json';
import questions from '../../content/lessons/cost/search-or-retrieval/questions.json';
import { WORKED_QUESTION } from '../../content/lessons/cost/search-or-retrieval/worked-question.ts';
import { LINES } from '../../content/lessons/permissions/compound-commands/lines.ts';
import { REVIEW } from '../../content/reference/review.ts';
import { move } from '../../src/course/exercise/moves.ts';
import { toolCatalogue } from '../../src/course/labs/catalogue.ts';
import { chunksOf, fingerprint, labelled } from '../../src/course/labs/code-index.ts';
import { definitionsSent, definitionTokens } from '../../src/course/labs/overhead.ts';
import { compare, CORPUS } from '../../src/course/labs/retrieval.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { solveQuestion } from '../../src/course/quiz.ts';
import { costsOf, sumOf } from '../../src/models/cost/conversation-cost.ts';
import { REFERENCE_MODEL } from '../../src/models/cost/prices.ts';
import { rootOf } from '../../src/runtime/plan.ts';
import { sessionWith } from '../support/session.js';

const meterAfter = async (exercise, ...moves) => {
  const session = await sessionWith({ ...exercise, variants: exercise.variants });
  await session.do(...moves, move.finish);
  return session.run.meter;
};

describe('tool overhead', async () => {
  const catalogue = await toolCatalogue(nodePlatform.hosts);
  const size = (chosen, search = false) =>
    definitionTokens(definitionsSent(catalogue, { chosen, search }));

  test('grows with a server, and shrinks with tool search', () => {
    expect(size(['Read', 'forge'])).toBeGreaterThan(size(['Read']) + 2000);
    expect(size(['Read', 'forge'], true)).toBeLessThan(size(['Read', 'forge']) / 4);
  });

  test('is what the real harness sends', async () => {
    const files = { '.mcp.json': '{ "mcpServers": { "forge": { "type": "page" } } }' };
    const session = await sessionWith({ files, tools: ['Read', 'ToolSearch'] });
    expect(session.run.meter.context.tools).toBe(size(['Read', 'forge'], true));
  });
});

test('the strategies’ figures follow the route, the files and the prices', async () => {
  const [search, wander] = [
    await meterAfter(strategies, move.variant('search')),
    await meterAfter(strategies, move.variant('wander')),
  ];
  expect(wander.requests).toHaveLength(14);
  expect(wander.input).toBeGreaterThan(5 * search.input);
  expect(
    (
      await meterAfter(
        strategies,
        move.variant('wander'),
        move.edit('app.py', 'x = 1\n'.repeat(500)),
      )
    ).input,
  ).toBeGreaterThan(wander.input);
  const cost = (model, caching) => sumOf(costsOf(model, wander.requests, caching));
  expect(cost(REFERENCE_MODEL, true)).toBeLessThan(cost(REFERENCE_MODEL, false) / 2);
  expect(cost('claude-haiku-5-5', false)).toBeLessThan(cost(REFERENCE_MODEL, false));
});

test('a program that prints less leaves less in the context', async () => {
  const loud = await meterAfter(count, move.variant('program'));
  const quiet = await meterAfter(count, move.variant('program'), count.solution.moves[2]);
  expect(quiet.context.results).toBeLessThan(loud.context.results / 4);
});

describe('search against retrieval', () => {
  const run = (question, edits = {}) => compare(question, edits, embeddings, nodePlatform);
  const winners = ({ search, retrieval }) => [search.answered, retrieval.answered];
  const [hops, tax, flood, oddName] = questions;

  test('the embeddings are of exactly this corpus and these questions', async () => {
    const chunks = chunksOf(await nodePlatform.loadProject(CORPUS), rootOf(CORPUS));
    const asked = [WORKED_QUESTION, ...questions.map(({ question }) => question)];
    const texts = [...asked, ...chunks.map(labelled)];
    expect(Object.keys(embeddings).sort(), 'Run `npm run embed`.').toEqual(
      texts.map(fingerprint).sort(),
    );
  });

  test('each question comes out as the lesson says', async () => {
    expect(winners(await run(hops))).toEqual([true, false]);
    expect(winners(await run(oddName))).toEqual([false, true]);
    const { search, retrieval } = await run(flood);

    expect([search.answered, retrieval.answered, search.tokens > 10 * retrieval.tokens]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('an edit makes the index stale', async () => {
    const before = await run(tax);
    const after = await run(tax, { [tax.answer.path]: before.source.replace('0.20', '0.2') });
    expect([winners(before), before.stale, winners(after), after.stale]).toEqual([
      [true, true],
      false,
      [true, false],
      true,
    ]);
  });

  test('a question of the learner’s own is ranked by keywords', async () => {
    const { retrieval } = await run({ question: 'Luhn checksum' });
    expect(retrieval.method).toContain('keywords');
    expect(retrieval.steps[0].title).toContain('cards.py');
  });
});

test('the engine gives the answers that the lessons teach', async () => {
  const answers = (quiz) =>
    Promise.all(quiz.map(async (question) => (await solveQuestion(question, nodePlatform)).answer));
  expect(await answers(LINES)).toEqual(['It runs unasked', 'It asks', 'It asks']);
  expect(await answers(REVIEW)).toEqual([
    '2',
    'Glob',
    'It fails',
    'It works',
    '/home/user/learnpath',
    'It asks',
    'It asks',
    'It is denied',
    'It asks',
    'It runs',
    'Yes',
    'The `curl` runs, unasked',
    'It grows by the server’s definitions',
    '5',
    'Only the Python',
    'It asks',
    'After the compaction',
    'It runs unasked',
    '3',
    'It runs unasked',
    '1',
  ]);
});
