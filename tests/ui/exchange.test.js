import { expect, test } from 'vitest';
import { move } from '../../src/course/exercise/moves.ts';
import { Meter } from '../../src/models/cost/meter.ts';
import { exchangeOf } from '../../src/ui/sandbox/inspector/request/exchange.ts';
import { sessionWith } from '../support/session.js';

async function eventsOfTwoReads() {
  const session = await sessionWith({ files: { 'a.py': 'import os\n' } });
  await session.do(
    move.call('Read', { file_path: 'a.py' }),
    move.call('Read', { file_path: 'missing.py' }),
  );
  return session.run.conversation.events;
}

test('a request holds all of the one before, and then what is new', async () => {
  const { blocks, response } = exchangeOf(await eventsOfTwoReads(), 3);
  expect(blocks.map(({ label, status }) => `${label}: ${status}`)).toEqual([
    'System prompt: sent again',
    'Tool list: sent again',
    'Your message: sent again',
    'tool_use: sent again',
    'tool_result: sent again',
    'tool_use: new',
    'tool_result: new',
  ]);
  expect(blocks.at(-1)).toMatchObject({ callId: blocks.at(-2).callId, isError: true });
  expect(response).toBeUndefined();
});

test('an earlier request comes with its response, and has the size that the meter gave it', async () => {
  const events = await eventsOfTwoReads();
  const { blocks, tokens, response } = exchangeOf(events, 1);
  expect(blocks.map(({ status }) => status)).toEqual(['new', 'new', 'new']);
  expect(response.stop_reason).toBe('tool_use');
  expect(tokens).toBe(new Meter(events).requests[0].input);
});
