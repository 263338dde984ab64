import type { Decision } from '../permissions/decision.ts';
import type { FileDiff } from './diff.ts';
import type { ImageBlock, Response, ToolDefinition, ToolUseBlock } from './messages.ts';
import type { ToolResult } from './result.ts';
import type { Category } from './tool.ts';

export type PermissionAnswer =
  | { choice: 'yes' }
  /** Yes, and don't ask again. */
  | { choice: 'always' }
  /** Without a reason, the turn ends. */
  | { choice: 'no'; reason?: string };

/** One hook command that ran for a call. */
export interface HookRun {
  event: 'PreToolUse' | 'PermissionRequest' | 'PostToolUse' | 'PostToolUseFailure';
  command: string;
  exitCode: number;
  stdout: string;
  stderr: string;
  /** What came of it, as a lower-case phrase, such as "blocked the call". */
  effect: string;
}

export type StopReason = 'finished' | 'interrupted' | 'turn-limit' | 'error';

/** What the model is told before the conversation, and again whenever it changes. */
export interface Setup {
  system: string;
  tools: ToolDefinition[];
  categories: Record<string, Category>;
  /** For the user: what could not be set up, such as an MCP server. */
  warnings?: string[];
}

export type EventBody =
  | ({ type: 'setup' } & Setup)
  /** The user speaks to the model. */
  | { type: 'prompt'; text: string; images?: ImageBlock[] }
  /** The harness speaks to the model, such as when a background job ends. */
  | { type: 'notice'; text: string }
  /** `note` is a script's aside to the learner; no model reads it. */
  | { type: 'response'; response: Response; note?: string }
  /** A call made by the program of another call, `agent`. No model reads it or its result. */
  | { type: 'call'; call: ToolUseBlock }
  | { type: 'hook'; callId: string; hook: HookRun }
  | { type: 'decision'; callId: string; decision: Decision; preview?: FileDiff }
  | { type: 'answer'; callId: string; answer: PermissionAnswer }
  | { type: 'result'; callId: string; result: ToolResult }
  /** Someone other than the agent changed a file. The model is not told. */
  | { type: 'edit'; path: string }
  /** The user ran a command of their own. The model is not told. */
  | { type: 'terminal'; line: string; output: string; exitCode: number }
  /** `retry` is set if asking again could help. */
  | { type: 'stop'; reason: StopReason; message?: string; retry?: boolean }
  /** The user has the agent go on from where it stopped. */
  | { type: 'resume' };

/** A run is an append-only list of these. Everything else is derived from it. */
export type RunEvent = EventBody & {
  /** By the run's clock. A recording may not say. */
  at?: number;
  /** For a subagent's events, the id of the call that started it. */
  agent?: string;
};
