import type { Conversation } from './conversation.ts';
import type { Bill, Response } from './messages.ts';

/** Whatever chooses the agent's next move: a script, the learner, or a real model. */
export interface Model {
  /** Set if the system prompt and the tools must not change while the history holds a response. */
  appendOnly?: boolean;
  /** The size of its context window in tokens, if it reports one. */
  contextWindow?(): Promise<number | undefined>;
  /** Before it throws, it tells `onDiscard` of each request that it sent, since those may cost money. */
  respond(
    conversation: Conversation,
    signal: AbortSignal,
    onDiscard?: (bill: Bill) => void,
  ): Promise<ModelReply>;
}

export interface ModelReply {
  response: Response;
  /** A remark for the person watching, which is never sent back to the model. */
  note?: string;
}

/** A request to the model that failed. Its message is written for the user. */
export class ModelFailure extends Error {
  /** Whether the same request could succeed later. */
  readonly retry: boolean;

  constructor(message: string, { retry }: { retry: boolean }) {
    super(message);
    this.retry = retry;
  }
}
