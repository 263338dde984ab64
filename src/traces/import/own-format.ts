import { z } from 'zod';
import type { RunEvent } from '../../agent/events.ts';

const text = z.string();
const maybe = text.optional();
const verdict = z.enum(['allow', 'ask', 'deny']);
const images = z.array(z.object({ source: z.object({ media_type: text, data: text }) })).optional();
const toolUse = z.object({ type: z.literal('tool_use'), id: text, name: text });
const line = z.object({ change: z.enum(['added', 'removed', 'kept']), number: z.number(), text });
const diff = z.object({ hunks: z.array(z.array(line)) }).optional();

const block = z.discriminatedUnion('type', [
  toolUse,
  z.object({ type: z.literal('text'), text }),
  z.object({ type: z.literal('thinking'), thinking: text }),
  z.object({ type: z.literal('redacted_thinking') }),
]);
const usage = z.record(text, z.number()).optional();

const event = <Type extends string>(type: Type, shape: z.ZodRawShape = {}) =>
  z.object({ type: z.literal(type), agent: maybe, ...shape });

/** As much of each event as a view relies on. */
const schema = z.discriminatedUnion('type', [
  event('setup', {
    system: text,
    tools: z.array(z.unknown()),
    categories: z.record(text, text),
    warnings: z.array(text).optional(),
  }),
  event('prompt', { text, images }),
  event('notice', { text }),
  event('response', {
    note: maybe,
    response: z.object({ model: text, content: z.array(block), stop_reason: text, usage }),
  }),
  event('call', { call: toolUse }),
  event('hook', { callId: text, hook: z.object({ event: text, effect: text }) }),
  event('decision', {
    callId: text,
    preview: diff,
    decision: z.object({
      verdict,
      summary: text,
      stages: z.array(z.object({ name: text, status: text, detail: text })),
      parts: z.array(z.object({ text, verdict, reason: text })),
    }),
  }),
  event('answer', { callId: text, answer: z.object({ choice: z.enum(['yes', 'always', 'no']) }) }),
  event('result', {
    callId: text,
    result: z.object({
      output: text,
      header: maybe,
      footer: maybe,
      summary: maybe,
      failure: maybe,
      images,
      diff,
    }),
  }),
  event('edit', { path: text }),
  event('terminal', { line: text, output: text }),
  event('stop', {
    reason: z.enum(['finished', 'max-tokens', 'interrupted', 'turn-limit', 'error']),
    message: maybe,
  }),
  event('resume'),
]);

export const isRunEvent = (record: unknown): record is RunEvent => schema.safeParse(record).success;
