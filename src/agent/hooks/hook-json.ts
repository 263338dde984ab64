// The JSON that a hook may print. Claude Code checks it as a whole, so one wrong value discards all
// of it, a denial included. Keys that it does not know are harmless.
import { z } from 'zod';
import type { HookEvent } from '../../permissions/settings/hook.ts';

const text = z.string().optional();
const toolInput = z.record(z.string(), z.unknown()).optional();

const specificOutput = z.discriminatedUnion('hookEventName', [
  z.object({
    hookEventName: z.literal('PreToolUse'),
    permissionDecision: z.enum(['allow', 'ask', 'deny', 'defer']).optional(),
    permissionDecisionReason: text,
    updatedInput: toolInput,
    additionalContext: text,
  }),
  z.object({
    hookEventName: z.literal('PermissionRequest'),
    decision: z.discriminatedUnion('behavior', [
      z.object({
        behavior: z.literal('allow'),
        updatedInput: toolInput,
        updatedPermissions: z.array(z.unknown()).optional(),
      }),
      z.object({ behavior: z.literal('deny'), message: text, interrupt: z.boolean().optional() }),
    ]),
  }),
  z.object({
    hookEventName: z.literal('PostToolUse'),
    additionalContext: text,
    updatedToolOutput: z.unknown().optional(),
    updatedMCPToolOutput: z.unknown().optional(),
  }),
  z.object({ hookEventName: z.literal('PostToolUseFailure'), additionalContext: text }),
]);

const hookJson = z.looseObject({
  continue: z.boolean().optional(),
  stopReason: text,
  suppressOutput: z.boolean().optional(),
  systemMessage: text,
  decision: z.enum(['approve', 'block']).optional(),
  reason: text,
  hookSpecificOutput: specificOutput.optional(),
});

export type HookJson = z.infer<typeof hookJson>;

export interface ParsedStdout {
  /** The part of the hook's JSON that counts. It is empty if the hook printed none. */
  json: HookJson;
  /** What is wrong with the JSON, as a phrase that can follow "the hook". */
  error?: string;
}

export function parseStdout(stdout: string, event: HookEvent): ParsedStdout {
  const printed = stdout.trim();
  // Anything else is plain text, which is not an error, even if it has JSON somewhere inside it.
  if (!printed.startsWith('{') || !printed.endsWith('}')) return { json: {} };

  let value: unknown;
  try {
    value = JSON.parse(printed);
  } catch {
    return { json: {}, error: 'printed JSON that does not parse' };
  }

  const parsed = hookJson.safeParse(value);
  if (!parsed.success) return { json: {}, error: describeError(parsed.error, event) };

  const { decision, reason, hookSpecificOutput } = parsed.data;
  if (!hookSpecificOutput || hookSpecificOutput.hookEventName === event) {
    return { json: parsed.data };
  }
  // Of JSON that is valid but meant for another event, Claude Code honours only a block.
  return { json: decision === 'block' ? { decision, reason } : {}, error: missingEventName(event) };
}

function describeError({ issues }: z.ZodError, event: HookEvent): string {
  const path = issues[0]?.path ?? [];
  if (path.at(-1) === 'hookEventName') return missingEventName(event);
  return `printed JSON without a valid ${path.join('.')}`;
}

function missingEventName(event: HookEvent): string {
  return `printed a hookSpecificOutput without "hookEventName": "${event}"`;
}
