import { afterEach, beforeEach, expect, test } from 'vitest';
import { DEFAULT_CAPS, NOTHING_SPENT } from '../../src/models/anthropic/options.ts';
import { respondLive } from '../../src/models/anthropic/respond.ts';
import { imageOf } from '../support/images.js';
import { KEY, say, startMockApi, think } from '../support/mock-api.js';

const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const after = (...content) => [user(say('Go.')), assistant(...content), user(say('And?'))];
const images = (count, side) => Array(count).fill(imageOf(side, 10));
const leftOut = (why) => say(expect.stringMatching(new RegExp(`left out, because .*${why}`)));
const call = { type: 'tool_use', id: 'a', name: 'Read', input: {} };
const answered = (content) => [
  user(say('Go.')),
  assistant(call),
  user({ type: 'tool_result', tool_use_id: 'a', content }),
];

let api;
beforeEach(async () => void (api = await startMockApi()));
afterEach(() => api.close());

async function ask(messages, reply = [say('Yes.')]) {
  api.replies.push(reply);
  const options = {
    key: KEY,
    baseUrl: api.url,
    model: { id: 'claude-haiku-5-5' },
    caps: { ...DEFAULT_CAPS, dollars: 10 },
    spent: NOTHING_SPENT,
  };
  const listener = { onDraft() {}, onSpend() {} };
  const request = { system: '', tools: [], messages };
  return (await respondLive(request, options, listener, new AbortController().signal)).response;
}

function postAsItIs(messages) {
  return fetch(`${api.url}/v1/messages`, {
    method: 'POST',
    headers: {
      'x-api-key': KEY,
      'anthropic-version': '2023-06-01',
      'anthropic-dangerous-direct-browser-access': 'true',
      'content-type': 'application/json',
    },
    body: JSON.stringify({ model: 'm', max_tokens: 1, messages }),
  });
}

const THOUGHT = { ...think('Hm.'), signature: 'signed' };
const NO_ANSWER = [user(say('Go.')), user(say('And?'))];

test.each([
  ['half of an emoji', answered('a\ud83d'), /surrogate/, answered('a\ufffd')],
  ['a response that is all thinking', after(THOUGHT), /cannot be the last/, NO_ANSWER],
  ['thinking after text', after(say('So'), THOUGHT), /cannot be the last/, after(say('So'))],
  ['blank text', after(say('\n\n'), say('So')), /must not be empty/, after(say('So'))],
  [
    'thinking with no signature',
    after({ ...THOUGHT, signature: '' }, say('So')),
    /altered/,
    after(say('So')),
  ],
  [
    'an image over 8,000 px',
    answered([imageOf(8000, 8000), imageOf(1, 8001)]),
    /at most 8000/,
    answered([imageOf(8000, 8000), leftOut('8000 pixels')]),
  ],
  [
    'a 21st image, after one over 2,000 px',
    answered([...images(1, 2001), ...images(20, 10)]),
    /more than 20/,
    answered([...images(1, 2001), ...images(19, 10), leftOut('2000 pixels')]),
  ],
  [
    'a 101st image',
    answered(images(101, 2000)),
    /at most 100/,
    answered([...images(100, 2000), leftOut('100 images')]),
  ],
])('the mock refuses %s, and the client mends it', async (_, messages, objection, sent) => {
  expect((await postAsItIs(messages)).status).toBe(400);
  await ask(messages);
  expect(api.objections).toEqual([expect.stringMatching(objection)]);
  expect(api.requests[1].messages).toEqual(sent);
});

test('thinking that follows a mended history is still accepted', async () => {
  const messages = [user(say('Go \ud83d'))];
  for (const reply of [{ blocks: [think('Long.')], stop: 'max_tokens' }, [think('A'), say('B')]])
    messages.push(assistant(...(await ask(messages, reply)).content), user(say('Go on.')));
  await ask(messages);
  expect(api.objections).toEqual([]);
  expect(api.requests[2].messages.at(-2).content).toMatchObject([think('A'), say('B')]);
});
