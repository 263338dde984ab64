import { describe, expect, test } from 'vitest';
import { admit } from '../../src/models/messages-api/admit.ts';
import { PromptCache } from '../../src/models/messages-api/cache.ts';
import { IssuedThinking } from '../../src/models/messages-api/thinking.ts';

const KEY = 'a-key';
const HEADERS = {
  'x-api-key': KEY,
  'anthropic-version': '2026-10-21',
  'content-type': 'application/json',
};
const MARK = { type: 'ephemeral' };

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const text = (text, more) => ({ type: 'text', text, ...more });
const call = (id) => ({ type: 'tool_use', id, name: 'bash', input: {} });
const result = (id, more) => ({ type: 'tool_result', tool_use_id: id, content: 'ok', ...more });
const tool = (more) => ({ name: 'bash', input_schema: { type: 'object' }, ...more });
const afterTask = (...messages) => ({ messages: [user('Go.'), ...messages] });

function send(fields, http) {
  const body = JSON.stringify({ model: 'm', max_tokens: 1, messages: [user('Go.')], ...fields });
  const url = 'https://api.test/v1/messages';
  return admit({ url, method: 'POST', headers: HEADERS, body, ...http }, KEY);
}

function objectionTo(attempt) {
  try {
    attempt();
  } catch ({ status, explanation }) {
    return `${status} ${explanation}`;
  }
}

test('a string stands for one block of text, wherever content goes', () => {
  const request = send({
    system: 'Be brief.',
    ...afterTask(assistant([call('a')]), user([result('a')])),
  });
  expect(request.system).toEqual([text('Be brief.')]);
  expect(request.messages[0].content).toEqual([text('Go.')]);
  expect(request.messages[2].content[0].content).toEqual([text('ok')]);
});

test.each([
  [
    'results in another order',
    afterTask(assistant([call('a'), call('b')]), user([result('b'), result('a')])),
  ],
  ['text after the results', afterTask(assistant([call('a')]), user([result('a'), text('And?')]))],
  ['an empty result', afterTask(assistant([call('a')]), user([result('a', { content: '' })]))],
  ['two messages from the user in a row', afterTask(user('Please.'))],
])('it accepts %s', (_, fields) => {
  expect(send(fields).messages).toHaveLength(fields.messages.length);
});

test.each([
  [{ method: 'GET' }, /^404 .*`GET \/v1\/messages`/],
  [{ url: 'https://api.test/messages' }, /^404 .*`POST \/messages`/],
  [{ headers: { ...HEADERS, 'x-api-key': undefined } }, /^401 .*no `x-api-key`/],
  [{ headers: { ...HEADERS, 'x-api-key': 'other' } }, /^401 .*not the one/],
  [{ headers: { ...HEADERS, 'anthropic-version': 'latest' } }, /^400 .*`anthropic-version`/],
  [{ headers: { ...HEADERS, 'content-type': 'text/plain' } }, /^400 .*`content-type`/],
  [{ body: '[object Object]' }, /not JSON. It begins `\[object Object\]`/],
  [{ body: '' }, /has no body/],
  [{ body: '[]' }, /`body` is not what the API takes/],
])('it rejects the HTTP request %j', (http, objection) => {
  expect(objectionTo(() => send({}, http))).toMatch(objection);
});

test.each([
  [{ max_tokens: undefined }, '`max_tokens` is missing'],
  [{ temperature: 0 }, 'does not take: `temperature`'],
  [{ messages: [{ role: 'system', content: 'Hi' }] }, '`messages[0].role` is not'],
  [{ messages: [assistant('Hi')] }, 'starts with `user`'],
  [afterTask(assistant([])), '`messages[1]` is empty'],
  [{ messages: [user(' \n')] }, 'a block of text that is blank'],
  [{ tool_choice: { type: 'tool' } }, '`tool_choice.name` is missing'],
  [afterTask(user([call('a')])), '`tool_use` block in a message with the role `user`'],
  [afterTask(assistant([call('a')]), assistant([result('a')])), '`tool_result` block in a message'],
  [afterTask(assistant([call('a')]), user(result('a'))), 'a string, or an array of blocks'],
  [afterTask(assistant([call('a')]), user([{}])), '`messages[2].content[0].type`'],
  [afterTask(assistant([call('a')]), user([result('a', { content: {} })])), '.content[0].content`'],
  [afterTask(assistant([call('a')])), 'no result for it'],
  [afterTask(user([result('a')])), 'has no call with this id'],
  [afterTask(assistant([call('a'), call('b')]), user([result('a')])), 'the call `b`'],
  [
    afterTask(assistant([call('a'), call('b')]), user([result('a')]), user([result('b')])),
    'in a later message',
  ],
  [
    afterTask(assistant([call('a')]), user([result('a'), result('a')])),
    'answers the call `a` twice',
  ],
  [afterTask(assistant([call('a')]), user([text('So:'), result('a')])), 'results come first'],
  [afterTask(assistant([call('a')]), assistant([call('a')])), 'in its history twice'],
  [{ tools: [tool({ name: 'read file' })] }, '`tools[0].name` is not'],
  [{ tools: [tool({ input_schema: undefined })] }, '`tools[0].input_schema` is missing'],
  [{ tools: [tool({ parameters: {} })] }, 'does not take: `parameters`'],
  [
    { tools: [tool({ input_schema: { type: 'object', properties: { a: { type: 'text' } } } })] },
    '`tools[0].input_schema.properties.a.type` is not',
  ],
  [{ tools: [tool(), tool()] }, 'two tools named `bash`'],
  [
    { cache_control: MARK, system: Array(4).fill(text('Hi', { cache_control: MARK })) },
    'has 5 `cache_control` marks',
  ],
])('it rejects the faulty body %#', (fields, explanation) => {
  expect(objectionTo(() => send(fields))).toContain(explanation);
});

describe('a thinking block', () => {
  const thought = { type: 'thinking', thinking: 'Hm.', signature: 's' };

  function objectionAfter(first, response) {
    const issued = new IssuedThinking();
    issued.add(send(), { content: [thought, call('a')] });
    const messages = [user(first), assistant(response), user([result('a')])];
    return objectionTo(() => issued.check(send({ messages })));
  }

  test('is accepted unchanged, even if a cache mark has moved', () => {
    const marked = [text('Go.', { cache_control: MARK })];
    expect(objectionAfter(marked, [thought, call('a')])).toBeUndefined();
  });

  test('may not be dropped, altered or given another history', () => {
    expect(objectionAfter('Go.', [call('a')])).toContain('left it out');
    expect(objectionAfter('Go.', [{ ...thought, thinking: '' }, call('a')])).toContain('changed');
    expect(objectionAfter('Stop.', [thought, call('a')])).toContain('no longer what the model saw');
  });
});

describe('the cache', () => {
  const long = 'word '.repeat(1000);

  function billsFor(first, second) {
    const cache = new PromptCache();
    return [first, second].map((fields) => cache.bill(send(fields)));
  }

  test('reads what the request before wrote, and writes the rest', () => {
    const start = { system: long, cache_control: MARK };
    const [first, second] = billsFor(start, {
      ...start,
      ...afterTask(assistant('Yes.'), user('More.')),
    });
    expect(first).toMatchObject({ input_tokens: 0, cache_read_input_tokens: 0 });
    expect(second.cache_read_input_tokens).toBe(first.cache_creation_input_tokens);
    expect(second.cache_creation_input_tokens).toBeGreaterThan(0);
  });

  test('covers only what comes before the last mark', () => {
    const fields = { system: [text(long, { cache_control: MARK })], messages: [user(long)] };
    const [, second] = billsFor(fields, fields);
    expect(second.cache_read_input_tokens).toBeGreaterThan(1000);
    expect(second.input_tokens).toBeGreaterThan(1000);
  });

  test.each([
    ['nothing is marked', { system: long }, { system: long }],
    ['the prefix is short', { cache_control: MARK }, { cache_control: MARK }],
    [
      'the start has changed',
      { system: long, cache_control: MARK },
      { system: long, cache_control: MARK, tools: [tool()] },
    ],
  ])('is not read if %s', (_, first, second) => {
    expect(billsFor(first, second)[1].cache_read_input_tokens).toBe(0);
  });
});
