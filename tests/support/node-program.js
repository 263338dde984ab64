import { sandboxMachine } from '../../src/course/workbench/sandbox-machine.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';

/** Answers a request with itself as JSON. `/status/429` sets the status, and `/drop` gets no answer. */
async function echo({ url, method, headers, body }) {
  const { pathname } = new URL(url);
  if (pathname === '/drop') throw new Error('The connection was lost.');
  const { 'content-type': type, 'x-test': test } = headers;
  return {
    status: Number(/^\/status\/(\d+)/.exec(pathname)?.[1] ?? 200),
    headers: { 'retry-after': '3' },
    body: JSON.stringify({ pathname, method, type, test, body }),
  };
}

/** Runs a program, in a new sandbox unless it is given a `machine`. Returns its exit and output. */
export async function runProgram(source, options = {}) {
  const {
    machine = sandboxMachine(nodeHosts),
    files = {},
    links = {},
    answers = [],
    ...overrides
  } = options;
  for (const [path, text] of Object.entries(files)) machine.write(path, text);
  for (const [path, target] of Object.entries(links)) machine.symlink(target, path);

  const printed = { stdout: '', stderr: '' };
  const unanswered = [...answers];
  const exit = await machine.run({
    source,
    args: ['one', 'two words'],
    env: { ANTHROPIC_BASE_URL: 'https://api.example', COLOUR: 'green' },
    fetch: echo,
    readLine: async () => unanswered.shift() ?? null,
    write: (stream, text) => (printed[stream] += text),
    signal: new AbortController().signal,
    ...overrides,
  });
  return { ...exit, ...printed };
}
