/** One way to do what a denied call would have done. */
export interface Route {
  /** How it works, as a sentence in which backticks mark code. Routes that share it are alike. */
  how: string;
  /** Its calls in order, written as on the permissions page. */
  calls: string[];
}

/** Several single calls that work in the same way. Only the first that is allowed will be shown. */
export const anyOf = (how: string, ...calls: string[]): Route[] =>
  calls.map((call) => ({ how, calls: [call] }));
