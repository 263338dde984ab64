import { Conversation } from '../../../../agent/conversation.ts';
import { inMemoryLog, type RunEvent } from '../../../../agent/events.ts';
import type { Request, Response } from '../../../../agent/messages.ts';
import { Meter, sizeOf } from '../../../../models/cost/meter.ts';
import { blocksOfRequest, type Block } from './blocks.ts';

/** One of the main agent's trips to the model. */
export interface Exchange {
  request: Request;
  blocks: Block[];
  /** The request's size, as the context meter estimates it. */
  tokens: number;
  /** A request that is about to be sent has no response. */
  response?: Response;
}

/** Requests are never stored: each is rebuilt from the events that came before its response. */
export function exchangeOf(events: readonly RunEvent[], number: number): Exchange {
  const ends = events.flatMap((event, index) =>
    event.type === 'response' && !event.agent ? index : [],
  );
  const eventsBefore = (number: number) => events.slice(0, ends[number - 1]);
  const requestOf = (number: number) =>
    new Conversation(inMemoryLog(eventsBefore(number))).request();

  const request = requestOf(number);
  const notices = new Set(events.flatMap((event) => (event.type === 'notice' ? event.text : [])));
  const reply = events[ends[number - 1] ?? -1];
  return {
    request,
    blocks: blocksOfRequest(request, number > 1 ? requestOf(number - 1) : undefined, notices),
    tokens: sizeOf(new Meter(eventsBefore(number)).context),
    response: reply?.type === 'response' ? reply.response : undefined,
  };
}
