import type { ModelUsage } from '../trace.ts';
import { asCount, asObject, asText, isObject, type Json } from './json.ts';

/** Claude Code gives this model to messages of its own, for which no request was made. */
export const SYNTHETIC_MODEL = '<synthetic>';

/** The cache's counts may be left out. If one of these is, the request must not pass for free. */
const REQUIRED_COUNTS = new Set(['input_tokens', 'output_tokens', 'inputTokens', 'outputTokens']);
const TOKEN_KINDS = ['input', 'output', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h'] as const;

export const promptSize = ({
  input,
  cacheRead = 0,
  cacheWrite5m = 0,
  cacheWrite1h = 0,
}: ModelUsage) => input + cacheRead + cacheWrite5m + cacheWrite1h;

/** Is told the name of each field that should hold a count and does not. */
type OnUnreadable = (field: string) => void;

function countAt(usage: Json, field: string, onUnreadable: OnUnreadable): number {
  const count = asCount(usage[field] ?? (REQUIRED_COUNTS.has(field) ? undefined : 0));
  if (count === undefined) onUnreadable(field);
  return count ?? 0;
}

function modelUsageOf(model: string, usage: Json, onUnreadable: OnUnreadable): ModelUsage {
  const split = asObject(usage.cache_creation);
  const hour = countAt(split, 'ephemeral_1h_input_tokens', onUnreadable);
  const written =
    countAt(usage, 'cache_creation_input_tokens', onUnreadable) ||
    hour + countAt(split, 'ephemeral_5m_input_tokens', onUnreadable);
  return {
    model,
    fast: usage.speed === 'fast',
    input: countAt(usage, 'input_tokens', onUnreadable),
    output: countAt(usage, 'output_tokens', onUnreadable),
    cacheRead: countAt(usage, 'cache_read_input_tokens', onUnreadable),
    cacheWrite5m: Math.max(0, written - hour),
    cacheWrite1h: Math.min(hour, written),
  };
}

/**
 * Lists a response's token usage by model. The total leaves out what an advisor model used, and what
 * the API used to compact the conversation, so those are added.
 */
export function usagesOf(model: string, usage: unknown, onUnreadable: OnUnreadable): ModelUsage[] {
  if (!isObject(usage) || model === SYNTHETIC_MODEL) return [];
  const own = modelUsageOf(model, usage, onUnreadable);
  if (!Array.isArray(usage.iterations) || usage.iterations.length === 0) return [own];
  const iterations = usage.iterations.map(asObject);
  const extras = iterations.filter(
    ({ type }) => type === 'advisor_message' || type === 'compaction',
  );
  return [own, ...extras.map((it) => modelUsageOf(asText(it.model) ?? model, it, onUnreadable))];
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
export function totalUsagesOf(
  { modelUsage, usage }: Json,
  model: string,
  onUnreadable: OnUnreadable,
): ModelUsage[] {
  const byModel = Object.entries(asObject(modelUsage)).map(([model, value]) => {
    const used = asObject(value);
    return {
      model,
      input: countAt(used, 'inputTokens', onUnreadable),
      output: countAt(used, 'outputTokens', onUnreadable),
      cacheRead: countAt(used, 'cacheReadInputTokens', onUnreadable),
      cacheWrite5m: countAt(used, 'cacheCreationInputTokens', onUnreadable),
    };
  });
  return byModel.length > 0 ? byModel : usagesOf(model, usage, onUnreadable);
}
