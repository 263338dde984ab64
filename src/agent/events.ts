// A run is an append-only list of these events. Everything else is computed from them: the next
// request to the model, the timeline on screen, the token meter and the goals of an exercise.
import type { Decision } from '../permissions/decision.ts';
import type { HookEvent } from '../permissions/settings/hook.ts';
import type { FileDiff } from './diff.ts';
import type { HookOutput } from './hooks/hook-output.ts';
import type {
  Bill,
  ImageBlock,
  Response,
  ToolDefinition,
  ToolUseBlock,
  Usage,
} from './messages.ts';
import type { ToolResult } from './result.ts';
import type { Category } from './tool.ts';

/** The user's answer to a permission prompt. */
export type PermissionAnswer =
  | { choice: 'yes' }
  /** Yes, and don't ask again. */
  | { choice: 'always' }
  /** With a reason, the model reads it and carries on. Without one, the turn ends. */
  | { choice: 'no'; reason?: string };

/** One hook command that ran for a call. */
export interface HookRun {
  event: HookEvent;
  command: string;
  exitCode: number;
  stdout: string;
  stderr: string;
  /** What came of it, as a lower-case phrase, such as "blocked the call". */
  effect: string;
  /** What it asked the harness to do. A run that an older release saved does not have this. */
  output?: HookOutput;
  /** Set for an `async` hook. Nothing waits for one, so its exit and output are not known. */
  background?: boolean;
}

export type StopReason =
  /** The model answered without asking for a tool. */
  | 'finished'
  /** The model reached its limit of output tokens, so its answer is incomplete. */
  | 'max-tokens'
  /** The turn reached its limit of requests. */
  | 'turn-limit'
  | 'interrupted'
  | 'error';

export interface Stop {
  reason: StopReason;
  /** For an error, what went wrong. If a hook ended the turn, what it said. */
  message?: string;
  /** For an error, whether asking the model again could help. */
  retry?: boolean;
}

/** The part of a request that comes before the messages. It is recorded whenever it changes. */
export interface Setup {
  system: string;
  tools: ToolDefinition[];
  /** The category of every tool that the agent has, even one that the model is not offered. */
  categories: Record<string, Category>;
  /** Tells the user what could not be set up, such as an MCP server. */
  warnings?: string[];
}

/** A summary that takes the place of the conversation so far. An imported one may lack any detail. */
export interface Compaction {
  summary: string;
  /** How many tokens the conversation had reached. */
  tokensBefore?: number;
  /** Set if the user asked for it, which only an imported transcript can show. */
  manual?: boolean;
  /** Who wrote the summary, and what the API measured for that request. */
  model?: string;
  usage?: Usage;
  /** A script's remark to the learner. */
  note?: string;
}

export type EventBody =
  | ({ type: 'setup' } & Setup)
  /** The user sent the model a message. */
  | { type: 'prompt'; text: string; images?: ImageBlock[] }
  /** The harness told the model something, such as that a background job has ended. */
  | { type: 'notice'; text: string }
  /** The model responded. `note` is a script's remark to the learner, and no model reads it. */
  | { type: 'response'; response: Response; note?: string }
  | ({ type: 'compaction' } & Compaction)
  /** A request to a real model failed or was stopped. It adds to the cost, and to nothing else. */
  | ({ type: 'discarded' } & Bill)
  /** A program, rather than a model, made a call. No model reads the call or its result. */
  | { type: 'call'; call: ToolUseBlock }
  | { type: 'hook'; callId: string; hook: HookRun }
  /** A call was allowed, denied or put to the user. `preview` is the change that they are shown. */
  | { type: 'decision'; callId: string; decision: Decision; preview?: FileDiff }
  | { type: 'answer'; callId: string; answer: PermissionAnswer }
  | { type: 'result'; callId: string; result: ToolResult }
  /** The user changed a file. The model is not told. */
  | { type: 'edit'; path: string }
  /** The user ran a command of their own. The model is not told. */
  | { type: 'terminal'; line: string; output: string; exitCode: number }
  | ({ type: 'stop' } & Stop)
  /** The user told the agent to carry on from where it stopped. */
  | { type: 'resume' };

export type RunEvent = EventBody & {
  /** The time by the run's clock. An imported transcript may not give one. */
  at?: number;
  /** For an event inside a subagent or a program, the id of the call that started that. */
  agent?: string;
};

/** Where a run keeps its events. The main agent and its subagents all write to the same log. */
export interface EventLog {
  readonly events: readonly RunEvent[];
  append(event: RunEvent): void;
}

/** A log that is just a list, starting with a copy of `earlier`. */
export function inMemoryLog(earlier: readonly RunEvent[] = []): EventLog {
  const events = [...earlier];
  return { events, append: (event) => void events.push(event) };
}
