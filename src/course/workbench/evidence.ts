// Draws the end of a run as a short stack of blocks: what the model said, what the program sent
// back, and how the API took it.
import { z } from 'zod';
import {
  blocksOf,
  requestSchema,
  textOf,
  type ApiBlock,
  type ApiMessage,
} from '../../models/messages-api/request.ts';
import { counted } from '../../text/counted.ts';
import { toText } from '../../text/to-text.ts';
import type { Evidence } from './check-result.ts';
import type { Exchange, RunRecord } from './record.ts';

const MAX_BLOCKS_IN_A_MESSAGE = 4;
const MAX_DETAIL = 240;

export function evidenceOf({ exchanges, console }: RunRecord): Evidence[] {
  const [last, previous] = exchanges.toReversed();
  const printed = console.map(({ text }) => text).join('');
  const terminal: Evidence[] = printed.trim()
    ? [{ kind: 'terminal', title: 'In the terminal', detail: endOf(printed.trimEnd()) }]
    : [];
  if (!last) return terminal;
  return [...responseIn(previous), ...requestIn(last, previous), ...responseIn(last), ...terminal];
}

function responseIn(exchange: Exchange | undefined): Evidence[] {
  if (!exchange?.response) return [];
  const { status, headers, body } = exchange.response;
  if (status !== 200) {
    const { error } = JSON.parse(body) as { error: { message: string } };
    const detail = headers['retry-after'] && `retry-after: ${headers['retry-after']}`;
    return [{ kind: 'failure', title: `${status} · ${error.message}`, detail }];
  }
  const { content, stop_reason } = JSON.parse(body) as ApiMessage & { stop_reason: string };
  const blocks = capBlocks(content.map((block) => describeBlock(block, 'model')));
  const isUsual = stop_reason === 'tool_use' || stop_reason === 'end_turn';
  return isUsual ? blocks : [...blocks, { kind: 'failure', title: `stop_reason · ${stop_reason}` }];
}

/** What a request adds to the conversation, and the results that it leaves out. */
function requestIn({ request, sentAt }: Exchange, previous: Exchange | undefined): Evidence[] {
  if (previous?.response && previous.response.status !== 200) {
    const seconds = ((sentAt - previous.sentAt) / 1000).toLocaleString('en');
    return [{ kind: 'user', title: `Your next request, ${seconds} s later` }];
  }
  const messages = messagesIn(request.body);
  if (!messages) {
    const title = `${request.method} ${new URL(request.url).pathname}`;
    return [{ kind: 'user', title, detail: endOf(request.body) }];
  }

  const answered = messages
    .flatMap((message) => blocksOf(message, 'tool_result'))
    .map(({ tool_use_id }) => tool_use_id);
  const response = previous?.response && (JSON.parse(previous.response.body) as ApiMessage);
  const missing = blocksOf(response, 'tool_use')
    .filter(({ id }) => !answered.includes(id))
    .map(({ id }): Evidence => ({ kind: 'missing', title: `nothing for ${id}` }));
  const added = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  const sent = added.flatMap(({ content }) => content.map((block) => describeBlock(block, 'user')));
  return [...capBlocks(sent), ...capBlocks(missing)];
}

/** Returns undefined if the body has no messages that the API could read. */
function messagesIn(body: string): ApiMessage[] | undefined {
  try {
    return z.object({ messages: requestSchema.shape.messages }).parse(JSON.parse(body)).messages;
  } catch {
    return undefined;
  }
}

function describeBlock(block: ApiBlock, author: 'user' | 'model'): Evidence {
  switch (block.type) {
    case 'tool_use':
      return {
        kind: 'model',
        title: `tool_use ${block.id} · ${block.name}`,
        detail: startOf(toText(block.input)),
      };
    case 'tool_result':
      return {
        kind: 'result',
        title: `tool_result for ${block.tool_use_id}${block.is_error ? ' · is_error' : ''}`,
        detail: startOf(textOf(block)),
      };
    case 'text':
      return { kind: author, title: 'text', detail: startOf(block.text) };
    default:
      return { kind: author, title: block.type };
  }
}

function capBlocks(blocks: Evidence[]): Evidence[] {
  const [next, ...others] = blocks.slice(MAX_BLOCKS_IN_A_MESSAGE);
  if (!next) return blocks;
  const title = `and ${counted(others.length + 1, 'more block')}`;
  return [...blocks.slice(0, MAX_BLOCKS_IN_A_MESSAGE), { kind: next.kind, title }];
}

const startOf = (text: string) =>
  text.length > MAX_DETAIL
    ? `${text.slice(0, MAX_DETAIL)}… (${counted(text.length, 'character')} in all)`
    : text;

const endOf = (text: string) => (text.length > MAX_DETAIL ? `…${text.slice(-MAX_DETAIL)}` : text);
