/** Returns the exit status. Throws on a mistake in the arguments. */
type Handler = (args: string[], cwd: string) => number | Promise<number>;

interface Command {
  synopsis: string;
  summary: string;
  /** A command's code is loaded only when it is run, so that each starts quickly. */
  load(): Promise<Handler>;
}

export const COMMANDS = new Map<string, Command>(
  Object.entries({
    why: {
      synopsis: 'why CALL',
      summary: 'Explain whether a call would run, ask or be denied',
      load: async () => (await import('./why.ts')).why,
    },
    check: {
      synopsis: 'check',
      summary: 'Lint the settings, and run their tests',
      load: async () => (await import('./check.ts')).check,
    },
    census: {
      synopsis: 'census PATH...',
      summary: 'Count the tool calls in transcripts',
      load: async () => (await import('./census.ts')).census,
    },
    suggest: {
      synopsis: 'suggest PATH...',
      summary: 'Suggest allow rules from transcripts',
      load: async () => (await import('./suggest.ts')).suggest,
    },
  }),
);

const row = (left: string, right: string) => `  ${left.padEnd(34)}${right}`;

export const USAGE = [
  'Usage:',
  row('dispatch-lab [--port NUMBER]', 'Serve the course on this computer'),
  ...[...COMMANDS.values()].map(({ synopsis, summary }) =>
    row(`dispatch-lab ${synopsis}`, summary),
  ),
  '',
  'Options:',
  row('--json', 'Print JSON'),
  row('--project DIR', 'Read the settings of this project (not for census)'),
  row('--mode MODE', 'Judge calls in this permission mode (not for census)'),
].join('\n');
