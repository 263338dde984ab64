import { describe, expect, test } from 'vitest';
import { asksFor, call, callOrRevise, move, together, tryCall } from '#course';
import { sessionWith } from '../support/session.js';

const file = (file_path) => ({ file_path, content: 'text' });
const write = (path) => ({ name: 'Write', input: file(path) });
const replyIn = (session) => session.attempts[0].reply;

describe('a reason for rejecting a call', () => {
  const REASON = 'Call it b.txt.';

  function* revising() {
    const revision = { reason: REASON, input: file('b.txt') };
    return (yield* callOrRevise('Write', file('a.txt'), {}, revision)) ? 'Revised.' : 'As planned.';
  }

  test.each([
    ['call', () => call('Write', file('a.txt'))],
    ['tryCall', () => tryCall('Write', file('a.txt'))],
    ['together', () => together([write('a.txt')])],
    ['callOrRevise', revising],
  ])('is quoted, and ends the script, if %s does not follow it', async (_name, first) => {
    const session = await sessionWith({
      *script() {
        yield* first();
        yield* call('Write', file('later.txt'));
        return 'Done.';
      },
    });
    await session.do(move.play, move.reject('Do not call it b.txt.'), move.finish);
    expect(replyIn(session)).toMatch(/“Do not call it b\.txt\.”.*I am a script/s);
    expect(session.attempts[0].calls).toHaveLength(1);
  });

  test.each([REASON, 'no, call it B.txt', 'Call it b.txt, please!'])(
    'is acted on if the script follows it: %s',
    async (reason) => {
      const session = await sessionWith({ script: revising });
      await session.do(move.play, move.reject(reason), move.play, move.back, move.finish);
      expect([session.file('a.txt'), session.file('b.txt')]).toEqual([undefined, 'text']);
      expect(replyIn(session)).toBe('Revised.');
    },
  );

  test('reaches the script as it was typed, if it fits a pattern', async () => {
    const session = await sessionWith({
      *script() {
        return (yield* tryCall('Write', file('a.txt'), { follows: [/^call it /i] })).reason;
      },
    });
    await session.do(move.play, move.reject('Call it c.txt'), move.finish);
    expect(replyIn(session)).toBe('Call it c.txt');
  });

  test('is not held against the next message', async () => {
    const session = await sessionWith({ script: revising });
    await session.do(move.play, move.reject('No.'), move.finish, move.tell('Again.'), move.finish);
    expect(replyIn(session)).toBe('As planned.');
  });
});

describe('a stored run', () => {
  function* twoFiles(follows) {
    yield* tryCall('Write', file('a.txt'), { follows });
    yield* tryCall('Write', file('b.txt'));
    return 'Done.';
  }

  async function reopenedUnder(script) {
    const earlier = await sessionWith({ script: () => twoFiles(['No.']) });
    await earlier.do(move.play, move.reject('No.'), move.play);
    const session = await sessionWith({ script });
    await session.restore(earlier.currentRecord);
    await session.do(move.finish);
    return session;
  }

  test('carries on past a reason that its script no longer follows', async () => {
    expect(replyIn(await reopenedUnder(twoFiles.bind(null, [])))).toBe('Done.');
  });

  test('says so if it went further than its script now does', async () => {
    const session = await reopenedUnder(() => call('Write', file('a.txt')));
    expect(replyIn(session)).toContain('earlier version of my script');
  });
});

test.each([
  ['Run the tests.', true],
  ['Please run `test.sh`, and tell me what it says', false],
  ['Could you run test.sh for me?', true],
  ['Do not run the tests.', false],
  ['Run it.', false],
])('asksFor knows only its own words: %s', (text, expected) => {
  expect(asksFor(text, { needs: ['run', 'tests test.sh'], allows: '' })).toBe(expected);
});

test.each([
  ['Find `needle`.', 'a.txt:1:needle'],
  ['Which files mention "needle"?', 'a.txt:1:needle'],
  ['Delete every file that has `needle`.', 'I cannot follow it'],
  ['Summarise the project.', 'I cannot follow it'],
])('the default subagent searches, or says that it cannot: %s', async (prompt, expected) => {
  const session = await sessionWith({ files: { 'a.txt': 'needle' } });
  expect((await session.call('Agent', { description: 'Help', prompt })).output).toContain(expected);
});
