/** Some of the site's own code or data did not download, so it is worth offering Retry. */
export class LoadFailure extends Error {
  constructor(what: string, options?: ErrorOptions) {
    super(
      `${what} could not be loaded. Your stored work is unchanged. Check your connection.`,
      options,
    );
  }
}
