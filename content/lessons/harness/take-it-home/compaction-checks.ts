import { CONTEXT_WINDOW, ensure, type Check, type Received } from '#workbench';
import { holds, inTokens, Reader } from './reading.ts';

/** A conversation below this size has to be left alone. */
export const SHORT_TOKENS = 30_000;

const SMALL_STEP = 5_000;
const LARGE_STEP = 12_000;

const allowsCalls = ({ request }: Received) =>
  request.tools.length > 0 && request.tool_choice?.type !== 'none';

const endsWithText = ({ request }: Received) =>
  request.messages.at(-1)?.content.at(-1)?.type === 'text';

/**
 * A script cannot read, so it knows a request for a summary by its shape. Either it allows no calls,
 * or it has most of the history and ends with text, where the one before ended with results.
 */
function asksForSummary(next: Received, previous: Received): boolean {
  if (!allowsCalls(next)) return true;
  return endsWithText(next) && !endsWithText(previous) && next.tokens > previous.tokens / 2;
}

const tooEarly = ({ tokens }: Received, deed: string) =>
  `After a request of only ${inTokens(tokens)}, your program ${deed}.`;

export const leavesAShortConversation: Check = {
  label: 'Leaves a short conversation as it is',
  async test({ random, runAgent }) {
    await runAgent({
      *model(first, scene) {
        const reader = new Reader(random, scene);
        let previous = yield* reader.measure(first);
        while (previous.tokens + 1.5 * SMALL_STEP < SHORT_TOKENS) {
          const next = yield reader.readsWorth(SMALL_STEP);
          ensure(!asksForSummary(next, previous), tooEarly(previous, 'asked for a summary'));
          ensure(
            next.tokens > previous.tokens && holds(next, reader.lines[0] ?? ''),
            tooEarly(previous, 'left out some of the earlier results'),
          );
          previous = next;
        }
        return random.sentence();
      },
    });
  },
};

export const compactsALongConversation: Check = {
  label: 'Compacts a long one, and keeps the task',
  async test({ random, runAgent }) {
    const task = random.sentence();
    await runAgent({
      task,
      // The API itself refuses a request that is too long, or that parts a call from its result.
      *model(first, scene) {
        const reader = new Reader(random, scene);
        let previous = yield* reader.measure(first);
        let summary = '';
        for (let read = 0; read < CONTEXT_WINDOW + LARGE_STEP; read += LARGE_STEP) {
          const next = yield reader.readsWorth(LARGE_STEP);
          let resumed = next;
          if (asksForSummary(next, previous)) {
            const isLong = previous.tokens + LARGE_STEP >= SHORT_TOKENS;
            ensure(isLong, tooEarly(previous, 'asked for a summary'));
            summary = random.sentence();
            resumed = yield summary;
          }
          checkCanCarryOn(resumed, task, summary);
          ensure(
            [next, resumed].some((received) => holds(received, reader.lines.at(-1) ?? '')),
            'Your program dropped the latest results before the model had seen them in any request.',
          );
          previous = resumed;
        }
        return random.sentence();
      },
    });
  },
};

function checkCanCarryOn(received: Received, task: string, summary: string): void {
  ensure(holds(received, task), `After compacting, your request no longer has the task, “${task}”`);
  ensure(
    holds(received, summary),
    `The model wrote the summary “${summary}”, and your latest request does not have it.`,
  );
  ensure(
    allowsCalls(received),
    'The request after the summary does not let the model call a tool, so it cannot carry on.',
  );
}
