// A Messages API on loopback that is as strict as the real one is documented to be.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const KEY = 'sk-ant-dummy-0123456789';

const MODELS = [
  { id: 'claude-opus-5-5', display_name: 'Opus 5.5' },
  {
    id: 'claude-haiku-5-5',
    display_name: 'Haiku 5.5',
    max_input_tokens: 500_000,
    capabilities: { thinking: { types: { adaptive: { supported: true } } } },
  },
  { id: 'claude-unpriced', display_name: 'Unpriced' },
];
const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export const say = (text) => ({ type: 'text', text });
export const use = (name, input) => ({ type: 'tool_use', name, input });
export const think = (thinking) => ({ type: 'thinking', thinking });

const blocksOf = (message, type) =>
  Array.isArray(message?.content) ? message.content.filter((block) => block.type === type) : [];

/** Why the real API would refuse this request, if it would. */
function objectionTo(body, issued) {
  const { messages, system, tools } = body;
  if (!body.model || !body.max_tokens || messages?.[0]?.role !== 'user')
    return 'model, max_tokens and a first user message are required';
  if (['temperature', 'top_p', 'top_k'].some((name) => name in body))
    return 'sampling parameters are not accepted';
  if (
    tools?.some(
      ({ name, input_schema }) => !/^[\w-]{1,128}$/.test(name) || input_schema?.type !== 'object',
    )
  )
    return 'a tool is malformed';

  for (const [index, message] of messages.entries()) {
    if (message.content.length === 0 || blocksOf(message, 'text').some(({ text }) => !text))
      return 'content must not be empty';
    const asked = blocksOf(messages[index - 1], 'tool_use').map(({ id }) => id);
    const answered = blocksOf(message, 'tool_result').map(({ tool_use_id }) => tool_use_id);
    if (String(asked.toSorted()) !== String(answered.toSorted()))
      return 'each tool_use needs one tool_result in the next message';
    if (message.content.slice(0, answered.length).some(({ type }) => type !== 'tool_result'))
      return 'tool_result blocks must come first';

    const original = [...issued.values()].find(({ ids }) =>
      blocksOf(message, 'tool_use').some(({ id }) => ids.includes(id)),
    );
    if (original && blocksOf(message, 'thinking').length === 0)
      return 'a thinking block is missing';
    for (const { thinking, signature } of blocksOf(message, 'thinking')) {
      if (issued.get(signature)?.thinking !== thinking) return 'a thinking block was altered';
      if (
        issued.get(signature).prefix !== JSON.stringify([system, tools, messages.slice(0, index)])
      )
        return 'the history before a thinking block has changed';
    }
  }
  return blocksOf(messages.at(-1), 'tool_use').length > 0 ? 'a tool_use has no result' : undefined;
}

function* eventsOf(model, blocks, { stop, cut }) {
  const usage = {
    input_tokens: 100,
    output_tokens: 1,
    cache_read_input_tokens: 900,
    cache_creation_input_tokens: 0,
  };
  yield {
    type: 'message_start',
    message: {
      id: 'msg',
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      stop_reason: null,
      usage,
    },
  };
  yield { type: 'ping' };
  for (const [index, block] of blocks.entries()) {
    const delta = (delta) => ({ type: 'content_block_delta', index, delta });
    const empty = {
      text: { text: '' },
      tool_use: { input: {} },
      thinking: { thinking: '', signature: '' },
    }[block.type];
    yield { type: 'content_block_start', index, content_block: { ...block, ...empty } };
    if (block.type === 'text') yield delta({ type: 'text_delta', text: block.text });
    if (block.type === 'tool_use')
      yield delta({
        type: 'input_json_delta',
        partial_json: JSON.stringify(block.input).slice(0, cut ? -4 : undefined),
      });
    if (block.type === 'thinking')
      yield* [
        delta({ type: 'thinking_delta', thinking: block.thinking }),
        delta({ type: 'signature_delta', signature: block.signature }),
      ];
    yield { type: 'content_block_stop', index };
  }
  const stop_reason =
    stop ?? (blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn');
  yield { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 50 } };
  yield { type: 'message_stop' };
}

/**
 * Each of `replies` answers one request: a list of blocks, or `{ blocks, stop, cut, drop, hang }`,
 * or `{ status, message, headers }`, or `{ refuse: true }`, which withholds the CORS header.
 */
export async function startMockApi() {
  const api = { replies: [], requests: [], objections: [], preflights: 0 };
  const issued = new Map();
  let count = 0;

  function answer(body, response, fail) {
    api.requests.push(body);
    const objection =
      objectionTo(body, issued) ??
      (api.replies.length === 0 ? 'the test has no reply left' : undefined);
    if (objection) return api.objections.push(objection) && fail(400, objection);
    const next = api.replies.shift();
    const reply = Array.isArray(next) ? { blocks: next } : next;
    if (reply.refuse) response.removeHeader('Access-Control-Allow-Origin');
    if (!reply.blocks) return fail(reply.status ?? 400, reply.message ?? 'No.', reply.headers);

    const blocks = reply.blocks.map((block) => ({
      ...block,
      ...{ tool_use: { id: `toolu_live${++count}` }, thinking: { signature: `sig${count}` } }[
        block.type
      ],
    }));
    const ids = blocks.flatMap(({ id }) => id ?? []);
    const prefix = JSON.stringify([body.system, body.tools, body.messages]);
    for (const { signature, thinking } of blocks)
      if (signature) issued.set(signature, { thinking, prefix, ids });

    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    const events = [...eventsOf(body.model, blocks, reply)].slice(
      0,
      reply.drop || reply.hang ? -2 : undefined,
    );
    for (const event of events)
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    if (!reply.hang) response.end();
  }

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const send = (status, body, more) =>
      response
        .writeHead(status, { 'Content-Type': 'application/json', ...more })
        .end(JSON.stringify(body));
    const fail = (status, message, more) =>
      send(status, { type: 'error', error: { type: ERROR_TYPES[status], message } }, more);
    response
      .setHeader('Access-Control-Allow-Origin', '*')
      .setHeader('Access-Control-Expose-Headers', 'retry-after');

    if (method === 'OPTIONS') {
      api.preflights++;
      return response
        .writeHead(204, {
          'Access-Control-Allow-Methods': 'GET, POST',
          'Access-Control-Allow-Headers': headers['access-control-request-headers'],
        })
        .end();
    }
    const key = headers['x-api-key'] ?? headers.authorization?.replace(/^Bearer /, '');
    if (key !== KEY) return fail(401, `invalid key ${key}`);
    if (
      !headers['anthropic-version'] ||
      headers['anthropic-dangerous-direct-browser-access'] !== 'true'
    )
      return api.objections.push('a header is missing') && fail(400, 'a header is missing');
    if (url.startsWith('/v1/models')) return send(200, { data: MODELS, has_more: false });
    const body = await json(request);
    if (url.includes('count_tokens'))
      return send(200, { input_tokens: 10 + 333 * body.tools.length });
    answer(body, response, fail);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(api, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
