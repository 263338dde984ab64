import { ensure, respondWith, use, type ApiRequest, type Check, type Random } from '#workbench';
import { inTokens, textOfLength } from './reading.ts';

/** This leaves room for a short reminder after the mark. */
const UNMARKED_TOKENS = 100;

/** Even the strictest limit on results lets a file of this length through. */
const FILE_LENGTH = 900;

function filesToRead(random: Random, count: number): Record<string, string> {
  const entry = () => [random.fileName(), textOfLength(random.sentence(), FILE_LENGTH)];
  return Object.fromEntries(Array.from({ length: count }, entry));
}

/** Three files take a request past the least size that the API will cache. */
const FIRST_READS = 3;

const read = (path: string) => use('read_file', { path });

export const marksTheConversation: Check = {
  label: 'Marks the whole request for the cache',
  async test({ random, runAgent }) {
    const files = filesToRead(random, FIRST_READS);
    await runAgent({
      files,
      *model() {
        const { usage, tokens } = yield* respondWith(...Object.keys(files).map(read));
        ensure(
          usage.input_tokens <= UNMARKED_TOKENS,
          `Your second request has ${inTokens(tokens)}, and the API cached ${inTokens(tokens - usage.input_tokens)} of it. It caches only as far as the last \`cache_control\` mark, and only if that part is long enough.`,
        );
        return random.sentence();
      },
    });
  },
};

export const readsFromTheCache: Check = {
  label: 'Gets each request’s start from the cache',
  async test({ random, runAgent }) {
    const files = filesToRead(random, FIRST_READS + 3);
    const reads = Object.keys(files).map(read);
    // The pause lets a clock in the prompt move on. There are enough requests for marks to pile up.
    const laterCalls = [use('bash', { command: 'sleep 1' }), ...reads.slice(FIRST_READS)];
    await runAgent({
      files,
      *model() {
        let previous = yield* respondWith(...reads.slice(0, FIRST_READS));
        for (const [index, call] of laterCalls.entries()) {
          const next = yield* respondWith(call);
          const cached = next.usage.cache_read_input_tokens;
          ensure(
            cached >= previous.tokens - UNMARKED_TOKENS,
            `Request ${index + 2} had ${inTokens(previous.tokens)}, but request ${index + 3} read ${inTokens(cached)} from the cache.${describeChange(previous.request, next.request)}`,
          );
          previous = next;
        }
        return random.sentence();
      },
    });
  },
};

function describeChange(before: ApiRequest, after: ApiRequest): string {
  const differs = (field: 'tools' | 'system') =>
    JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  if (differs('tools')) return ' Their lists of tools are not the same.';
  return differs('system') ? ' Their system prompts are not the same.' : '';
}
