import { expect, test } from 'vitest';
import { doubtsAbout } from '../../src/policy/history/doubts.ts';
import { whatIf } from '../../src/policy/history/what-if.ts';
import { bash, edit, judged, read, ROOT, transcript } from '../support/history.js';

const outcome = async (...args) => whatIf(await judged(...args));

test('each call gets a verdict, and the most frequent of those stopped come first', async () => {
  const calls = [
    edit(`${ROOT}/a`),
    edit(`${ROOT}/b`, { id: 'b' }),
    bash('cat .env', { id: 'first' }),
    bash('cat .env', { id: 'second' }),
    { name: 'Novel', input: {} },
  ];
  expect(
    await outcome([transcript(calls)], { allow: ['Edit(/a)'], deny: ['Read(.env)'] }),
  ).toMatchObject({
    prompts: 1,
    denials: 2,
    allowed: 1,
    notModelled: 1,
    stopped: [
      { call: 'cat .env', times: 2, verdict: 'deny', id: 'first' },
      { call: `Edit(${ROOT}/b)`, times: 1, verdict: 'ask', id: 'b' },
    ],
    ids: { ask: ['b'], deny: ['first', 'second'] },
  });
});

test('a call is judged from its own directory, in its own session’s project', async () => {
  const inside = bash('cat ../README.md', { cwd: `${ROOT}/src` });
  const sessions = [
    transcript([inside, 'cat ../README.md', read(`${ROOT}/a`)]),
    transcript([read(`${ROOT}/a`)], { root: '/home/ana/blog' }),
  ];
  expect(await outcome(sessions)).toMatchObject({
    allowed: 2,
    stopped: [
      { call: 'cat ../README.md', times: 1, session: 0 },
      { call: `Read(${ROOT}/a)`, times: 1, session: 1 },
    ],
  });
});

test('a call that a resumed session copied counts once', async () => {
  const first = bash('npm test', { id: 'copied' });
  const sessions = [transcript([first]), transcript([first, 'npm test'])];
  expect((await outcome(sessions)).prompts).toBe(2);
});

test('calls that differ only in a field that a rule names are judged apart', async () => {
  const background = { name: 'Bash', input: { command: 'ls', run_in_background: true } };
  expect(
    await outcome([transcript(['ls', background])], { deny: ['Bash(run_in_background:true)'] }),
  ).toMatchObject({ allowed: 1, denials: 1 });
});

test('home is inferred for each session, unless it is set', async () => {
  const sessions = [
    transcript([read('/home/ana/notes/a')]),
    transcript([read('C:\\Users\\bo\\notes\\a')], { root: 'C:\\Users\\bo\\shop' }),
    transcript([read('/srv/ana/notes/a')], { root: '/srv/ana/shop' }),
  ];
  const allow = ['Read(~/notes/**)'];
  expect((await outcome(sessions, { allow })).stopped).toMatchObject([{ session: 2 }]);
  expect((await outcome(sessions, { allow, home: '/srv/ana' })).stopped).toMatchObject([
    { session: 0 },
    { session: 1 },
  ]);
});

test('what makes the counts doubtful is said', async () => {
  const agent = { name: 'Agent', input: {} };
  const sessions = [transcript([agent, `echo ${'a'.repeat(20_000)}; rm -r src`])];
  const history = await judged(sessions, { texts: { local: '{"permissions": ' } });
  expect(whatIf(history)).toMatchObject({ allowed: 1, prompts: 0, tooLong: 1 });
  expect(doubtsAbout(history)).toEqual([
    expect.stringContaining('`.claude/settings.local.json` is not valid'),
    expect.stringContaining('1 subagent whose file is missing'),
    expect.stringContaining('1 call too long'),
  ]);
  expect(doubtsAbout(await judged([transcript(['ls'])]))).toEqual([]);
});

test('a subagent’s calls count, and a resumed copy does not make its file seem missing', async () => {
  const start = transcript([{ name: 'Agent', input: {}, id: 'start' }]);
  const inside = transcript(['npm test']).replaceAll(
    '{"type"',
    '{"parent_tool_use_id":"start","type"',
  );
  const history = await judged([start + inside, start]);
  expect([whatIf(history).prompts, doubtsAbout(history)]).toEqual([1, []]);
});
