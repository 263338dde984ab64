/** A request that failed, in words for the user. */
export class ModelFailure extends Error {
  /** Whether the same request could succeed later. */
  readonly retry: boolean;

  constructor(message: string, { retry }: { retry: boolean }) {
    super(message);
    this.retry = retry;
  }
}
