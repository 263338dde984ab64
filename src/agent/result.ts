import { messageOf } from '../text/error-message.ts';
import type { FileDiff } from './diff.ts';
import type { ImageBlock, ToolResultBlock } from './messages.ts';

export type FailureKind =
  | 'unknown-tool'
  | 'bad-input'
  | 'bad-pattern'
  | 'not-found'
  | 'is-directory'
  | 'is-notebook'
  | 'exists'
  | 'too-large'
  | 'binary'
  | 'not-read'
  | 'stale'
  | 'no-match'
  | 'ambiguous'
  | 'no-change'
  | 'workspace-full'
  /** By a rule, the mode or a hook. */
  | 'denied'
  /** By the user, at a prompt. */
  | 'rejected'
  | 'interrupted'
  | 'other';

/** What a tool gives back. The data is kept apart from the words that frame it for the model. */
export interface ToolResult {
  /** The data, or for a failure, what went wrong. */
  output: string;
  header?: string;
  footer?: string;
  images?: ImageBlock[];
  failure?: FailureKind;
  /** A command's exit status, where it means that the command failed. */
  exitCode?: number;
  /** The output is one page of several. */
  more?: true;
  /** For people only: a few words, such as "8 lines". */
  summary?: string;
  /** For people only: what the call did to a file. */
  diff?: FileDiff;
}

/** Thrown by a tool, and handed to the model as an error result. */
export class ToolFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

const FILE_ERRORS: Record<string, FailureKind> = {
  ENOENT: 'not-found',
  EISDIR: 'is-directory',
  ENOSPC: 'workspace-full',
};

export function resultOfError(error: unknown): ToolResult {
  if (error instanceof ToolFailure) return { failure: error.kind, output: error.message };
  const message = messageOf(error);
  return { failure: FILE_ERRORS[message.split(':')[0] ?? ''] ?? 'other', output: message };
}

export function isError(result: ToolResult): boolean {
  return result.failure !== undefined || result.exitCode !== undefined;
}

/** The text that the model reads. */
export function resultText({ header, output, footer }: ToolResult): string {
  return [header, output, footer].filter(Boolean).join('\n');
}

export function resultBlock(callId: string, result: ToolResult): ToolResultBlock {
  const text = resultText(result);
  return {
    type: 'tool_result',
    tool_use_id: callId,
    content: result.images ? [{ type: 'text', text }, ...result.images] : text,
    ...(isError(result) && { is_error: true }),
  };
}

/** Adds a line to the result's footer. Without a line, the result is returned as it is. */
export function withFooter(result: ToolResult, line?: string): ToolResult {
  if (!line) return result;
  return { ...result, footer: result.footer ? `${result.footer}\n${line}` : line };
}
