import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { labelledValue, move, namesFile, pythonCheck, readLocation, readNumber, z } from '#course';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { PYTHON_WAIT_MS } from '../../src/course/grading/python-check.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { exerciseWith, sessionWith } from '../support/session.js';

describe('facts', () => {
  test.each(['File: a.py', 'It is here.\n\n- **File:** `a.py`', '**file**: "a.py".'])(
    'the field is found in %j',
    (reply) => expect(labelledValue(reply, 'File')).toBe('a.py'),
  );

  test.each(['14', 'L14', '#L14', 'Line 14', '`14`.', '14 items', 'LIMIT = 14', '14 (the return)'])(
    '%s is a number',
    (value) => expect(readNumber(value)).toBe(14),
  );

  test.each([
    '',
    'not 14',
    '13 or 14',
    '14 (or 7)',
    '14 thousand',
    '13-14',
    '1.4',
    '14, and I need to look further',
  ])('%j is not', (value) => expect(readNumber(value)).toBeUndefined());

  test.each(['a.py:14', 'a.py#L14', 'a.py, line 14', '`a.py` (line 14)', 'a.py L14'])(
    '%s is a file and a line',
    (value) => expect(readLocation(value)).toEqual({ path: 'a.py', line: 14 }),
  );

  test.each([
    ['gate.py', true],
    ['./accounts/Gate.PY', true],
    ['accounts\\gate.py', true],
    ['~/shop/accounts/gate.py', true],
    ['/home/user/shop/accounts/gate.py', true],
    ['gate', true],
    ['investigate.py', false],
    ['ate.py', false],
    ['orders/gate.py', false],
    ['not gate.py', false],
    ['', false],
  ])('whether %j names the file', (typed, expected) => {
    expect(namesFile(typed, '/home/user/shop/accounts/gate.py')).toBe(expected);
  });
});

test('a replay makes the calls that ran on other files, and leaves the run alone', async () => {
  const session = await sessionWith({ files: { 'a.txt': 'seen' } });
  await session.do(move.call('Bash', { command: 'rm a.txt' }), move.reject('No.'));
  await session.call('Bash', { command: 'cp a.txt b.txt' });
  const replayed = await session.attempts[0].replayWith({ 'a.txt': 'unseen' });
  expect([replayed.file('b.txt'), session.file('b.txt')]).toEqual(['unseen', 'seen']);
  expect(session.attempts[0].changedFiles).toEqual(['b.txt']);
});

describe('a check that runs Python', () => {
  const DOUBLE =
    'import json, sys, pathlib\npathlib.Path(sys.argv[1]).write_text(str(2 * json.load(sys.stdin)))';
  const reallyRun = (request) => nodePlatform.hosts.python.run(request);

  afterEach(() => vi.useRealTimers());

  async function attemptWith(python) {
    const platform = { ...nodePlatform, hosts: { ...nodePlatform.hosts, python } };
    const session = await ExerciseSession.open(exerciseWith(), platform);
    onTestFinished(() => session.close());
    return session.attempts[0];
  }

  test.skipIf(!hasWheels())('tries again after a failed start, and then runs once', async () => {
    const run = vi.fn(reallyRun).mockRejectedValueOnce(new Error('The download failed.'));
    const attempt = await attemptWith({ run, installed: true });
    const check = pythonCheck(DOUBLE, z.number());
    expect((await check(attempt, 2)).grade).toMatchObject({ unchecked: true });
    expect(await check(attempt, 2)).toEqual({ report: 4 });
    expect(await check(attempt, 2)).toEqual({ report: 4 });
    expect(run).toHaveBeenCalledTimes(2);
  });

  test.skipIf(!hasWheels())('waits only once for a slow download', async () => {
    const download = Promise.withResolvers();
    const attempt = await attemptWith({
      run: (request) => download.promise.then(() => reallyRun(request)),
    });
    const check = pythonCheck(DOUBLE, z.number());

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const first = check(attempt, 2);
    vi.advanceTimersByTime(PYTHON_WAIT_MS);
    vi.useRealTimers();
    expect((await first).grade).toMatchObject({ unchecked: true });
    expect((await check(attempt, 2)).grade).toMatchObject({ unchecked: true });

    download.resolve();
    await expect.poll(() => check(attempt, 2), { timeout: 240_000 }).toEqual({ report: 4 });
  });
});
