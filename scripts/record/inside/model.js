import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

function* streamOf({ content, stop_reason, ...message }) {
  yield { type: 'message_start', message: { ...message, content: [], stop_reason: null } };
  for (const [index, block] of content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    yield { type: 'content_block_start', index, content_block: { ...block, ...empty } };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield { type: 'message_delta', delta: { stop_reason }, usage: message.usage };
  yield { type: 'message_stop' };
}

/** A stand-in for the Messages API. `callsFor` gives a request's calls; with none, it says "Done." */
export async function serveModel(callsFor) {
  let count = 0;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const send = (value) =>
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(value));
    if (request.url.includes('count_tokens'))
      return send({ input_tokens: Math.ceil(body.length / 4) });
    if (!request.url.startsWith('/v1/messages')) return response.writeHead(404).end();

    const asked = JSON.parse(body);
    const calls = callsFor(asked);
    const message = {
      ...{
        id: `msg_${++count}`,
        type: 'message',
        role: 'assistant',
        model: asked.model,
        usage: { input_tokens: 100, output_tokens: 20 },
      },
      content: calls.length > 0 ? calls : [{ type: 'text', text: 'Done.' }],
      stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    };
    if (!asked.stream) return send(message);
    response.setHeader('Content-Type', 'text/event-stream');
    response.end(
      [...streamOf(message)]
        .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
        .join(''),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
