// How an event is stored, in a saved trace and in a saved workspace alike. Learners' browsers hold
// data of this shape, so it may only gain optional fields and new values. It deliberately shares no
// type with the engine, whose own types are free to change: convert.ts translates between the two.
import { z } from 'zod';

const text = z.string();
const verdict = z.enum(['allow', 'ask', 'deny']);
const mode = z.enum(['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions']);
const rule = z.object({ text, list: verdict, file: text });

/** The sentences are kept as the learner saw them. They are only ever shown, never parsed. */
const decision = z.object({
  verdict,
  summary: text,
  reason: text.optional(),
  stagesOf: text.optional(),
  stages: z.array(
    z.object({
      name: z.enum(['hooks', 'deny', 'ask', 'mode', 'allow', 'prompt']),
      status: z.enum(['passed', 'decided', 'not-reached']),
      verdict: verdict.optional(),
      detail: text,
    }),
  ),
  parts: z.array(z.object({ text, verdict, reason: text, rule: rule.optional() })),
  rule: rule.optional(),
  grant: z
    .object({ rules: z.array(text), mode, directory: text })
    .partial()
    .optional(),
  held: z.literal(true).optional(),
  hookMayApprove: z.boolean().optional(),
  caveats: z.array(text).optional(),
});

const image = z.object({
  type: z.literal('image'),
  source: z.object({ type: z.literal('base64'), media_type: text, data: text }),
});

const diffLine = z.object({
  change: z.enum(['added', 'removed', 'kept']),
  number: z.number(),
  text,
});
const diff = z.object({
  path: text,
  added: z.number(),
  removed: z.number(),
  hunks: z.array(z.array(diffLine)),
});

const toolUse = z.object({
  type: z.literal('tool_use'),
  id: text,
  name: text,
  // JSON leaves the field out if a script made a call with no input at all.
  input: z.unknown().default(null),
});

const usage = z.object({
  input_tokens: z.number(),
  output_tokens: z.number(),
  cache_read_input_tokens: z.number().optional(),
  cache_creation_input_tokens: z.number().optional(),
  cache_creation: z.object({ ephemeral_1h_input_tokens: z.number() }).optional(),
  estimated: z.literal(true).optional(),
  local: z.literal(true).optional(),
});

const response = z.object({
  model: text,
  stop_reason: text,
  content: z.array(
    z.discriminatedUnion('type', [
      toolUse,
      z.object({ type: z.literal('text'), text }),
      z.object({ type: z.literal('thinking'), thinking: text, signature: text }),
      z.object({ type: z.literal('redacted_thinking'), data: text }),
    ]),
  ),
  usage: usage.optional(),
});

// prettier-ignore
const failure = z.enum([
  'unknown-tool', 'bad-input', 'bad-pattern', 'not-found', 'is-directory', 'is-notebook', 'exists',
  'too-large', 'binary', 'not-read', 'stale', 'no-match', 'ambiguous', 'no-change',
  'workspace-full', 'denied', 'rejected', 'interrupted', 'other',
]);

const result = z.object({
  output: text,
  header: text.optional(),
  footer: text.optional(),
  images: z.array(image).optional(),
  failure: failure.optional(),
  exitCode: z.number().optional(),
  more: z.literal(true).optional(),
  summary: text.optional(),
  diff: diff.optional(),
});

const hookOutput = z
  .object({
    verdict,
    reason: text,
    updatedInput: z.unknown(),
    updatedOutput: text,
    additionalContext: text,
    stop: z.object({ reason: text, atOnce: z.boolean() }).partial(),
  })
  .partial();

const hook = z.object({
  event: z.enum(['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure']),
  command: text,
  exitCode: z.number(),
  stdout: text,
  stderr: text,
  effect: text,
  output: hookOutput.optional(),
  background: z.boolean().optional(),
});

const answer = z.discriminatedUnion('choice', [
  z.object({ choice: z.literal('yes') }),
  z.object({ choice: z.literal('always') }),
  z.object({ choice: z.literal('no'), reason: text.optional() }),
]);

const category = z.enum(['file', 'search', 'shell', 'web', 'agent', 'notebook', 'mcp', 'custom']);
const tool = z.object({ name: text, description: text, input_schema: z.record(text, z.unknown()) });

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.number().optional(), agent: text.optional(), ...shape });

export const storedEventSchema = z.discriminatedUnion('type', [
  event('setup', {
    system: text,
    tools: z.array(tool),
    categories: z.record(text, category),
    warnings: z.array(text).optional(),
  }),
  event('prompt', { text, images: z.array(image).optional() }),
  event('notice', { text }),
  event('response', { response, note: text.optional() }),
  event('compaction', {
    summary: text,
    tokensBefore: z.number().optional(),
    manual: z.boolean().optional(),
    model: text.optional(),
    usage: usage.optional(),
    note: text.optional(),
  }),
  event('discarded', { model: text, usage }),
  event('call', { call: toolUse }),
  event('hook', { callId: text, hook }),
  event('decision', { callId: text, decision, preview: diff.optional() }),
  event('answer', { callId: text, answer }),
  event('result', { callId: text, result }),
  event('edit', { path: text }),
  event('terminal', { line: text, output: text, exitCode: z.number() }),
  event('stop', {
    reason: z.enum(['finished', 'max-tokens', 'turn-limit', 'interrupted', 'error']),
    message: text.optional(),
    retry: z.boolean().optional(),
  }),
  event('resume', {}),
]);

export type StoredEvent = z.infer<typeof storedEventSchema>;
export type StoredDecision = z.infer<typeof decision>;
export type StoredMode = z.infer<typeof mode>;
