import type { Workspace } from '../workspace/workspace.ts';
import type { Call, Conversation } from './conversation.ts';
import type { EventBody, PermissionAnswer } from './events.ts';
import type { Response } from './messages.ts';
import type { AgentState } from './state.ts';
import type { Tool } from './tool.ts';

export interface Reply {
  response: Response;
  note?: string;
}

/** Whatever chooses the next move: a script, the learner or a real model. */
export interface Model {
  respond(conversation: Conversation, signal: AbortSignal): Promise<Reply>;
}

/** The person at the keyboard. Each method rejects if the run is interrupted meanwhile. */
export interface User {
  /** Resolves when the user lets the run take its next step. */
  pause(next: 'request' | 'tools'): Promise<void>;
  approve(call: Call): Promise<PermissionAnswer>;
}

/** All that the loop works with. */
export interface Agent {
  model: Model;
  user: User;
  workspace: Workspace;
  conversation: Conversation;
  state: AgentState;
  system: string;
  tools: readonly Tool[];
  requireRead: boolean;
  /** The most requests that one prompt may lead to. */
  maxTurns: number;
  /** Aborts when the user interrupts. */
  signal: AbortSignal;
  /** Appends an event to the run, and so to `conversation`. */
  record(event: EventBody): void;
}
