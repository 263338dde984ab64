/** Some of the site's own code or data did not download, so it is worth offering Retry. */
export class LoadFailure extends Error {
  constructor(what: string, options?: ErrorOptions) {
    super(
      `${what} could not be loaded. Your stored work is unchanged. Check your connection.`,
      options,
    );
  }
}

/** Wraps a dynamic import, so that a failure names what it was for. */
export const loadCode = <Module>(purpose: string, loading: Promise<Module>): Promise<Module> =>
  loading.catch((cause: unknown) => {
    throw new LoadFailure(`The code for ${purpose}`, { cause });
  });
