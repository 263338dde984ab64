/** Ends a check. Its message tells the learner what their program did, with code in backticks. */
export class CheckFailure extends Error {}

export function fail(says: string): never {
  throw new CheckFailure(says);
}

/** Fails the check unless `condition` holds. */
export function ensure(condition: unknown, says: string): asserts condition {
  if (!condition) fail(says);
}
