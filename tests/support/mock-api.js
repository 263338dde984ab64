// A Messages API on loopback that is as strict as the real one is documented to be.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { admit, checkHeaders } from '../../src/models/messages-api/admit.ts';
import { errorResponse, Objection } from '../../src/models/messages-api/objection.ts';
import { IssuedThinking } from '../../src/models/messages-api/thinking.ts';

export const KEY = 'sk-ant-dummy-0123456789';

const MODELS = [
  { id: 'claude-opus-5-5', display_name: 'Opus 5.5' },
  {
    id: 'claude-haiku-5-5',
    display_name: 'Haiku 5.5',
    max_input_tokens: 500_000,
    capabilities: { thinking: { types: { adaptive: { supported: true } } } },
  },
  { id: 'claude-sonnet-5-6', display_name: 'Sonnet 5.6' },
  { id: 'claude-unpriced', display_name: 'Unpriced' },
];

function checkWorkspace(given, needed) {
  if (given === needed) return;
  if (given === undefined) throw new Objection('this key needs an anthropic-workspace-id header');
  throw new Objection(`there is no workspace ${given}`, '', 404);
}

export const say = (text) => ({ type: 'text', text });
export const use = (name, input) => ({ type: 'tool_use', name, input });
export const think = (thinking) => ({ type: 'thinking', thinking });

function* eventsOf(model, blocks, { stop, cut, usage: counts }) {
  const { output_tokens, ...input } = {
    input_tokens: 100,
    output_tokens: 50,
    cache_read_input_tokens: 900,
    cache_creation_input_tokens: 0,
    ...counts,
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
      usage: { ...input, output_tokens: 1 },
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
  yield { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens } };
  yield { type: 'message_stop' };
}

/**
 * Each of `replies` answers one request. It is one of these, or a function from the request to one:
 * - a list of blocks, or `{ blocks, stop, usage }`, with `cut` to cut a call's input short;
 * - the same with `drop`, `reset` or `hang`, to end, break or stall the stream before its end;
 * - `{ status, message, headers }`, or `{ refuse: true }`, which withholds the CORS header;
 * - `{ silent: true }`, which never answers.
 *
 * While `ignoresLookups` is set, a request for the models or for a count is never answered. With
 * `workspaceId` set, the key is one that has to name that workspace. With `keyless`, any key is
 * refused. With `dropsTools`, tools add nothing to a count.
 */
export async function startMockApi() {
  const api = {
    models: MODELS,
    replies: [],
    requests: [],
    objections: [],
    preflights: 0,
    lookups: 0,
  };
  const issued = new IssuedThinking();
  const key = () => (api.keyless ? undefined : KEY);
  let count = 0;

  function answer(http, response, fail) {
    const body = JSON.parse(http.body);
    api.requests.push(body);
    const request = admit(http, key());
    issued.check(request);
    if (api.replies.length === 0) throw new Objection('the test has no reply left');
    const planned = api.replies.shift();
    const next = typeof planned === 'function' ? planned(body) : planned;
    const reply = Array.isArray(next) ? { blocks: next } : next;
    if (reply.silent) return;
    if (reply.refuse) response.removeHeader('Access-Control-Allow-Origin');
    if (!reply.blocks) return fail(reply.status ?? 400, reply.message ?? 'No.', reply.headers);

    const blocks = reply.blocks.map((block) => ({
      ...block,
      ...{ tool_use: { id: `toolu_live${++count}` }, thinking: { signature: `sig${count}` } }[
        block.type
      ],
    }));
    issued.add(request, { content: blocks });

    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    const events = [...eventsOf(body.model, blocks, reply)].slice(
      0,
      reply.drop || reply.reset || reply.hang ? -2 : undefined,
    );
    for (const event of events)
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    // Closing the socket without the last chunk of the body is what a broken connection looks like.
    if (reply.reset) response.write('\n', () => response.socket.end());
    else if (!reply.hang) response.end();
  }

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const send = (body) =>
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    const fail = (status, message, more) => {
      const error = errorResponse({ status, message, headers: more });
      response.writeHead(status, error.headers).end(error.body);
    };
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
    try {
      checkHeaders(headers, key());
      if (headers['anthropic-dangerous-direct-browser-access'] !== 'true')
        throw new Objection('the header that allows a browser is missing');
      checkWorkspace(headers['anthropic-workspace-id'], api.workspaceId);
      const isLookup = url.startsWith('/v1/models') || url.includes('count_tokens');
      if (isLookup) api.lookups++;
      if (isLookup && api.ignoresLookups) return;
      if (url.startsWith('/v1/models')) return send({ data: api.models, has_more: false });
      const body = await text(request);
      if (url.includes('count_tokens'))
        return send({
          input_tokens: 10 + (api.dropsTools ? 0 : 333 * JSON.parse(body).tools.length),
        });
      answer({ url: api.url + url, method, headers, body }, response, fail);
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      // A wrong key is the learner's mistake, whereas any other objection is a fault in the client.
      if (error.status !== 401) api.objections.push(error.message);
      fail(error.status, error.message);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(api, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
