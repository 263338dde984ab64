// What lessons 6.5 and 6.6 say about their examples and figures.
import { expect, test } from 'vitest';
import {
  exampleUsage,
  history,
  objectionAfterDropping,
  usages,
} from '../../../content/lessons/harness/take-it-home/examples.ts';
import {
  attempts,
  checked,
  unchecked,
} from '../../../content/lessons/harness/when-things-go-wrong/examples.ts';

const timesOf = (run) => run.map(({ at }) => at);
const statusesOf = (run) => run.map(({ status }) => status);

test('the waits double until the API recovers, or until the harness gives up', () => {
  expect(timesOf(attempts.shortOutage)).toEqual([0, 1, 3, 7]);
  expect(statusesOf(attempts.shortOutage)).toEqual([529, 529, 529, 200]);
  expect(timesOf(attempts.longOutage)).toEqual([0, 1, 3, 7, 15]);
  expect(statusesOf(attempts.longOutage)).not.toContain(200);
});

test('a 429 is retried when its header says, and a 400 never is', () => {
  expect(timesOf(attempts.rateLimit)).toEqual([0, 10]);
  expect(statusesOf(attempts.badRequest)).toEqual([400]);
});

test('a cut call loses two of the four settings, unless the harness reads the stop reason', () => {
  expect(unchecked.text.match(/=/g)).toHaveLength(2);
  expect(unchecked.results).toMatchObject([{ isError: false }]);
  expect(checked.text.match(/=/g)).toHaveLength(4);
  expect(checked.results).toMatchObject([{ isError: true }]);
});

const readsIn = (run) => run.slice(1).map((usage) => usage.cache_read_input_tokens);

test('with the whole request marked, each one reads all of the one before', () => {
  const sizes = usages.whole.map(
    (usage) => usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
  );
  expect(readsIn(usages.whole)).toEqual(sizes.slice(0, -1));
  expect(exampleUsage.input_tokens).toBe(0);
});

test('a mark on the system prompt caches only that much, and a clock or no mark caches nothing', () => {
  const [first] = usages.systemOnly;
  expect(first.cache_creation_input_tokens).toBeGreaterThan(0);
  expect(readsIn(usages.systemOnly)).toEqual(Array(8).fill(first.cache_creation_input_tokens));
  expect(readsIn(usages.withClock)).toEqual(Array(8).fill(0));
  expect(readsIn(usages.unmarked)).toEqual(Array(8).fill(0));
});

test('the API refuses just those cuts that fall between a call and its result', () => {
  const isRefused = history.slice(1).map((_, count) => Boolean(objectionAfterDropping(count)));
  expect(isRefused).toEqual([false, true, false, true, false, true]);
});
