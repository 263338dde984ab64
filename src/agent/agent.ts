import type { Clock } from '../workspace/clock.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Call, Conversation } from './conversation.ts';
import type { PermissionAnswer, RunEvent } from './events.ts';
import type { Response } from './messages.ts';
import type { AgentState } from './state.ts';
import type { Toolbox } from './toolbox.ts';

export interface Reply {
  response: Response;
  note?: string;
}

/** Whatever chooses the next move: a script, the learner or a real model. */
export interface Model {
  /** Once it has answered, its system prompt and tools must stay as they were. */
  appendOnly?: boolean;
  respond(conversation: Conversation, signal: AbortSignal): Promise<Reply>;
}

/** The person at the keyboard. Each method rejects if the run is interrupted meanwhile. */
export interface User {
  /** Resolves when the user lets the run take its next step: these calls, or a request. */
  pause(next: Call[] | 'request'): Promise<void>;
  approve(call: Call): Promise<PermissionAnswer>;
  /** One reply for each of the call's questions. */
  reply(call: Call): Promise<string[]>;
}

/** Who plays the model and the user for the work inside one call, and its events so far. */
export interface Cast {
  model: Model;
  user: User;
  events: readonly RunEvent[];
}

/** All that the loop works with. */
export interface Agent {
  model: Model;
  user: User;
  workspace: Workspace;
  conversation: Conversation;
  state: AgentState;
  system: string;
  toolbox: Toolbox;
  requireRead: boolean;
  /** The most requests that one prompt may lead to. */
  maxTurns: number;
  /** Aborts when the user interrupts. */
  signal: AbortSignal;
  /** How many subagents deep it is. */
  depth?: number;
  /** It runs in the background, where nobody can be asked. */
  unattended?: boolean;
  /** A small model for a tool's own use, if there is a real one. */
  secondModel?: Model;
  castFor(callId: string, clock: Clock): Cast;
  /** Appends an event to the run, and so to `conversation`. */
  record(event: RunEvent): void;
}
