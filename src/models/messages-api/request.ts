// The shape of a request to the Messages API, as far as a harness with its own tools can use it.
// Like the API, it rejects a field that it does not know.
import { z } from 'zod';

const JSON_TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'] as const;

const cacheMark = z
  .strictObject({ type: z.literal('ephemeral'), ttl: z.enum(['5m', '1h']).optional() })
  .nullish();

const text = z.strictObject({
  type: z.literal('text'),
  text: z.string(),
  citations: z.array(z.unknown()).nullish(),
  cache_control: cacheMark,
});

const image = z.strictObject({
  type: z.literal('image'),
  source: z.looseObject({ type: z.string() }),
  cache_control: cacheMark,
});

/** The API takes a string as short for one block of text. */
const blocksOrString = <Block extends z.ZodType>(block: Block) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value),
    z.array(block, 'Invalid input: expected a string, or an array of blocks'),
  );

const block = z.discriminatedUnion('type', [
  text,
  image,
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.strictObject({
    type: z.literal('tool_use'),
    id: z.string(),
    name: z.string(),
    input: z.record(z.string(), z.unknown()),
    caller: z.unknown().optional(),
    cache_control: cacheMark,
  }),
  z.strictObject({
    type: z.literal('tool_result'),
    tool_use_id: z.string(),
    content: blocksOrString(z.discriminatedUnion('type', [text, image])).default([]),
    is_error: z.boolean().optional(),
    cache_control: cacheMark,
  }),
]);

const jsonSchema = z.looseObject({
  type: z
    .union([z.enum(JSON_TYPES), z.array(z.enum(JSON_TYPES))], {
      error: `Invalid type: expected one of ${JSON_TYPES.join(', ')}`,
    })
    .optional(),
  description: z.string().optional(),
  required: z.array(z.string()).optional(),
  get properties() {
    return z.record(z.string(), jsonSchema).optional();
  },
});

const tool = z.strictObject({
  type: z.literal('custom').nullish(),
  name: z.string().regex(/^[\w-]{1,128}$/),
  description: z.string().optional(),
  input_schema: jsonSchema.extend({ type: z.literal('object') }),
  input_examples: z.array(z.unknown()).optional(),
  strict: z.boolean().optional(),
  cache_control: cacheMark,
});

const toolChoice = z.discriminatedUnion('type', [
  z.looseObject({ type: z.enum(['auto', 'any', 'none']) }),
  z.looseObject({ type: z.literal('tool'), name: z.string() }),
]);

export const requestSchema = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  messages: z
    .array(z.strictObject({ role: z.enum(['user', 'assistant']), content: blocksOrString(block) }))
    .min(1),
  system: blocksOrString(text).default([]),
  tools: z.array(tool).default([]),
  tool_choice: toolChoice.optional(),
  cache_control: cacheMark,
  stream: z.boolean().optional(),
  thinking: z.looseObject({ type: z.string() }).optional(),
  stop_sequences: z.array(z.string()).optional(),
  output_config: z.looseObject({}).optional(),
  metadata: z.looseObject({}).optional(),
  service_tier: z.string().optional(),
});

/** A request whose shape is right. Every `content` in it is a list of blocks. */
export type ApiRequest = z.infer<typeof requestSchema>;
export type ApiMessage = ApiRequest['messages'][number];
export type ApiBlock = ApiMessage['content'][number];

export function blocksOf<Type extends ApiBlock['type']>(
  message: { content: ApiBlock[] } | undefined,
  type: Type,
) {
  const isOfType = (block: ApiBlock): block is Extract<ApiBlock, { type: Type }> =>
    block.type === type;
  return message?.content.filter(isOfType) ?? [];
}

/** Every image in these messages, including those inside a tool's result. */
export function imagesIn(messages: ApiMessage[]) {
  const results = messages.flatMap((message) => blocksOf(message, 'tool_result'));
  return [...messages, ...results].flatMap((holder) => blocksOf(holder, 'image'));
}

/** The text of a message or of a tool's result. */
export const textOf = (message: { content: ApiBlock[] } | undefined): string =>
  blocksOf(message, 'text')
    .map((block) => block.text)
    .join('\n');
