import type { Call, Conversation } from './conversation.ts';
import type { Model } from './model.ts';
import type { ToolResult } from './result.ts';

/** What the loop works with: a model, a conversation, and a way to carry out the model's calls. */
export interface Agent {
  model: Model;
  conversation: Conversation;
  /** The most requests that one message from the user may lead to. */
  maxRequests: number;
  /** Aborts when the user interrupts. */
  signal: AbortSignal;
  isReadOnly(call: Call): boolean;
  /** Checks a call and runs it. A call that fails or is refused still returns a result. */
  dispatch(call: Call): Promise<ToolResult>;
}
