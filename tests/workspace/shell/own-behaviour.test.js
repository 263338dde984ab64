// What the sandbox's shell does that no recording of a real one can show.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, encode } from '../../../src/workspace/utilities/bytes.ts';
import { ROOT, workspaceWith } from '../../support/workspace.js';

const FILES = { 'a.txt': 'one\n' };

async function output(line, workspace = workspaceWith(FILES), timeout = 60_000) {
  const exit = await workspace.jobs.run({ line, cwd: ROOT, mergeOutput: true }, timeout);
  return exit.stdout + exit.stderr;
}

describe('what is not modelled', () => {
  const LINES = [
    ['npm test', "'npm'"],
    ['tail -f a.txt', "the option '-f'"],
    ['comm --total a.txt a.txt', "the option '--total'"],
    ['head -c 8 /dev/urandom', '/dev/urandom'],
    ["grep -P '(?>one)' a.txt", "the pattern '(?>one)'"],
    ["sed 's/one/date/e' a.txt", "the flag 'e' of 's'"],
    ['find . -exec true \\; -o -print', "'-o' after '-exec'"],
    [
      "awk 'function f(a) { for (k in a) n++ } 1' a.txt",
      'a loop over an array that is a parameter',
    ],
    ['git rebase main', "'git rebase'"],
  ];

  test.each(LINES)('%s says so once, and fails', async (line, what) => {
    const printed = await output(`${line} || echo failed`);
    expect(printed.split(`${what} is not modelled`)).toHaveLength(2);
    expect(printed).toContain('failed');
  });

  test.each(LINES)('%s says so even if its errors are thrown away', async (line, what) => {
    expect(await output(`x=$(${line} 2>/dev/null)`)).toContain(`${what} is not modelled`);
  });

  test('a mistyped name is still the learner’s mistake', async () => {
    expect(await output('gerp one a.txt')).toBe('bash: gerp: command not found\n');
  });
});

describe('a runaway command', () => {
  test.each([
    "sed ':a;ba' a.txt",
    "sed ':a;H;G;ba' a.txt",
    'seq 99999999999',
    'seq 500000 > big; while true; do cat big; done',
    'echo {1..999999999}',
    'echo "bash loop.sh" > loop.sh; bash loop.sh',
  ])('%s stops at a limit, and says so', async (line) => {
    expect((await output(line)).slice(-500)).toContain('one of its own limits');
  });

  test('keeps what it printed before it was stopped', async () => {
    expect(await output('echo started; sleep 100; echo ended', undefined, 1000)).toBe('started\n');
  });

  test.each(['cp big copy', 'truncate -s 1T a.txt', 'cat a.txt a.txt | tee -a a.txt'])(
    '%s states the limit of a full workspace, and loses nothing',
    async (line) => {
      const workspace = workspaceWith({ ...FILES, big: new Uint8Array(64 * 2 ** 20 - 6) });
      expect(await output(line, workspace)).toContain('64 MB');
      expect(await output('cat a.txt', workspace)).toBe('one\n');
    },
  );
});

test('real programs tell the time by the run’s clock', async () => {
  const today = await output('date +%F');
  expect(await output('sleep 1d; date -d yesterday +%F', undefined, 2 * 86_400_000)).toBe(today);
  expect(await output('sleep 30; touch b.txt; ls -t; ls -l b.txt')).toMatch(
    /^b\.txt\na\.txt\n-rw-r--r-- 1 user user 0 \w+ +\d+ 09:00 b\.txt\n$/,
  );
});

test('any bytes survive being read as text', () => {
  const pieces = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }).map((text) => Buffer.from(text)),
  );
  const property = fc.property(fc.array(pieces), (chunks) => {
    const bytes = Buffer.concat(chunks);
    expect([...encode(decode(bytes))]).toEqual([...bytes]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
