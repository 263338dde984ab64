// Every tool call ends in one result, whether it worked or not. This module says what a result
// holds, and turns it into the block that the model reads in the next request.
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
  /** A rule, the permission mode or a hook refused the call. */
  | 'denied'
  /** The user refused the call at a prompt. */
  | 'rejected'
  | 'interrupted'
  | 'other';

/**
 * What a tool returns. The model reads `header`, `output` and `footer` as one text. They are kept
 * apart so that scripts and programs can use the output without the words around it.
 */
export interface ToolResult {
  /** The tool's data or, if the call failed, what went wrong. */
  output: string;
  header?: string;
  footer?: string;
  images?: ImageBlock[];
  failure?: FailureKind;
  /** A command's exit status. It is set only if the status means that the command failed. */
  exitCode?: number;
  /** Set if the output is one page of a longer result. */
  more?: true;
  /** A few words for the page, such as "8 lines". The model never sees them. */
  summary?: string;
  /** What the call did to a file, for the page. The model never sees it. */
  diff?: FileDiff;
}

/** A tool throws this to fail. Dispatch catches it, and gives the model an error result. */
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

/** Whether the user, a rule, the mode or a hook kept the call from running. */
export function isRefusal(result: ToolResult | undefined): boolean {
  return result?.failure === 'denied' || result?.failure === 'rejected';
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
