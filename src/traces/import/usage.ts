import type { ModelUsage } from '../trace.ts';
import { asCount, asObject, asText, isObject, type Json } from './json.ts';

const TOKEN_KINDS = ['input', 'output', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h'] as const;

function modelUsageOf(model: string, usage: Json): ModelUsage {
  const split = asObject(usage.cache_creation);
  const hour = asCount(split.ephemeral_1h_input_tokens);
  const written =
    asCount(usage.cache_creation_input_tokens) || hour + asCount(split.ephemeral_5m_input_tokens);
  return {
    model,
    fast: usage.speed === 'fast',
    input: asCount(usage.input_tokens),
    output: asCount(usage.output_tokens),
    cacheRead: asCount(usage.cache_read_input_tokens),
    cacheWrite5m: Math.max(0, written - hour),
    cacheWrite1h: Math.min(hour, written),
  };
}

/**
 * Lists a response's token usage by model. The total leaves out what an advisor model used, and what
 * the API used to compact the conversation, so those are added.
 */
export function usagesOf(model: string, usage: unknown): ModelUsage[] {
  if (!isObject(usage) || model === '<synthetic>') return [];
  const iterations: Json[] = Array.isArray(usage.iterations) ? usage.iterations.map(asObject) : [];
  const extras = iterations.filter(
    ({ type }) => type === 'advisor_message' || type === 'compaction',
  );
  return [
    modelUsageOf(model, usage),
    ...extras.map((it) => modelUsageOf(asText(it.model) ?? model, it)),
  ];
}

/**
 * A response is logged over several lines, and only some have its final usage. This keeps the
 * larger of each count.
 */
export function mergeUsages(known: ModelUsage[] = [], more: ModelUsage[] = []): ModelUsage[] {
  const [longer, shorter] = known.length >= more.length ? [known, more] : [more, known];
  return longer.map((usage, index) => {
    const other = shorter[index];
    if (!other) return usage;
    const merged = { ...usage, fast: usage.fast || other.fast };
    for (const kind of TOKEN_KINDS) merged[kind] = Math.max(usage[kind] ?? 0, other[kind] ?? 0);
    return merged;
  });
}

/**
 * Reads the totals on a stream-json `result` line. `modelUsage` is preferred, as it counts
 * subagents.
 */
export function totalUsagesOf({ modelUsage, usage }: Json, model: string): ModelUsage[] {
  const byModel = Object.entries(asObject(modelUsage)).map(([model, value]) => {
    const used = asObject(value);
    return modelUsageOf(model, {
      input_tokens: used.inputTokens,
      output_tokens: used.outputTokens,
      cache_read_input_tokens: used.cacheReadInputTokens,
      cache_creation_input_tokens: used.cacheCreationInputTokens,
    });
  });
  return byModel.length > 0 ? byModel : usagesOf(model, usage);
}
