import { checkHistory } from '#src/models/messages-api/history.ts';
import { Objection } from '#src/models/messages-api/objection.ts';
import type { ApiMessage } from '#src/models/messages-api/request.ts';
import { callTool, respondWith, use, type Received } from '#workbench';
import reference from '../../../harness/7-finished.ts?raw';
import { runHarness, withChange } from '../run-harness.ts';
import { textOfLength } from './reading.ts';

const MARK = "cache_control: { type: 'ephemeral' },";
const SYSTEM = 'system: SYSTEM,';

/** The reference's own system prompt is too short to cache, so these runs have a longer one. */
const withNotes = withChange(
  reference,
  "const SYSTEM = '",
  `const SYSTEM = '${'A note on the project. '.repeat(200)}`,
);
const unmarked = withChange(withNotes, MARK, '');

export type Usage = Received['usage'] & { output_tokens: number };

/** Has the model read eight files, one after another, and returns each response's `usage`. */
async function usagesOf(source: string): Promise<Usage[]> {
  const paths = Array.from({ length: 8 }, (_, index) => `part-${index + 1}.txt`);
  const { run } = await runHarness(source, {
    files: Object.fromEntries(paths.map((path) => [path, textOfLength(path, 6000)])),
    *model() {
      // The pause stands for the time that a real model takes to respond.
      for (const path of paths)
        yield* respondWith(use('read_file', { path }), use('bash', { command: 'sleep 1' }));
      return 'I have read all eight parts.';
    },
  });
  return run.exchanges.map(({ response }) => JSON.parse(response?.body ?? '').usage);
}

export const usages = {
  unmarked: await usagesOf(unmarked),
  systemOnly: await usagesOf(
    withChange(unmarked, SYSTEM, `system: [{ type: 'text', text: SYSTEM, ${MARK} }],`),
  ),
  whole: await usagesOf(withNotes),
  withClock: await usagesOf(
    withChange(withNotes, SYSTEM, 'system: SYSTEM + new Date().toISOString(),'),
  ),
};

export const exampleUsage = usages.whole.at(-1);
export const exampleTotal = Object.values(exampleUsage ?? {})
  .reduce((sum, count) => sum + count, 0)
  .toLocaleString('en');

async function historyOfAShortTask(): Promise<ApiMessage[]> {
  let messages: ApiMessage[] = [];
  await runHarness(reference, {
    task: 'Find out which port the server uses.',
    files: { 'README.md': 'The settings are in settings.env.', 'settings.env': 'PORT=8000' },
    *model() {
      yield* callTool('bash', { command: 'ls' });
      yield* callTool('read_file', { path: 'README.md' });
      ({ messages } = (yield* respondWith(use('read_file', { path: 'settings.env' }))).request);
      return 'It uses port 8000.';
    },
  });
  return messages;
}

export const history = await historyOfAShortTask();

/** What the API has against the history, once this many messages after the task are dropped. */
export function objectionAfterDropping(count: number): Objection | undefined {
  try {
    checkHistory(history.toSpliced(1, count));
    return undefined;
  } catch (error) {
    if (error instanceof Objection) return error;
    throw error;
  }
}
