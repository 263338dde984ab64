import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { Timeline } from '../../src/traces/timeline.ts';
import { arrowsOf } from '../../src/ui/timeline/arrows.ts';
import { sessionWith } from '../support/session.js';

const read = (file_path) => ({ name: 'Read', input: { file_path } });
const grep = { name: 'Grep', input: { pattern: 'a' } };
const bash = { name: 'Bash', input: { command: 'echo a' } };

/** The arrows to and from the tools, when the model makes these calls in one response. */
async function trafficOf(...calls) {
  const session = await sessionWith({ files: { 'a.txt': 'a\n', 'b.txt': 'b\n' } });
  await session.do(move.together(...calls), move.finish);
  return arrowsOf(new Timeline(session.run.conversation.events).rows)
    .filter(({ from, to }) => from === 'Tools' || to === 'Tools')
    .map(({ to, label }) => (to === 'Tools' ? label : 'back'));
}

test('read-only calls all go out before any result comes back', async () => {
  expect(await trafficOf(read('a.txt'), grep, read('b.txt'))).toEqual([
    'run Read',
    'run Grep',
    'run Read',
    'back',
    'back',
    'back',
  ]);
});

test('a call that may write runs alone, between the batches', async () => {
  expect(await trafficOf(read('a.txt'), bash, read('b.txt'), grep)).toEqual([
    ...['run Read', 'back'],
    ...['run Bash', 'back'],
    ...['run Read', 'run Grep', 'back', 'back'],
  ]);
});

test('a call that fails its checks does not split its batch', async () => {
  const broken = { name: 'Read', input: {} };
  expect(await trafficOf(read('a.txt'), broken, grep)).toEqual([
    'run Read',
    'run Grep',
    'back',
    'back',
  ]);
});
