import { bootQuickJS } from './quickjs.ts';

const PROGRAM_LIMITS = {
  seconds: 2,
  megabytes: 32,
  calls: 200,
  printedCharacters: 1_000_000,
};

export type CallOutcome = { value: string } | { error: string };

/** This code runs inside QuickJS. Its three functions pass only JSON text in and out. */
const PRELUDE = `(() => {
  const { stringify } = JSON;
  const requests = [], printed = [];
  let outcome, size = 0;
  globalThis.console = { log(...values) {
    const line = values.map((value) => typeof value === 'string' ? value : stringify(value)).join(' ');
    if ((size += line.length + 1) > ${PROGRAM_LIMITS.printedCharacters}) throw new Error('too much output');
    printed.push(line);
  } };
  globalThis.tools = new Proxy({}, { get: (_, name) => (input = {}) =>
    new Promise((resolve, reject) => requests.push({ name, input, resolve, reject })) });
  const run = Object.getPrototypeOf(async () => {}).constructor;
  return {
    start: async (code) => { try { await run(code)(); outcome = {}; } catch (error) { outcome = { error: String(error) }; } },
    answer: ({ value, error }) => { const { resolve, reject } = requests.shift(); error === undefined ? resolve(value) : reject(new Error(error)); },
    status: () => stringify({ outcome, request: requests[0], printed: printed.join('\\n') }),
  };
})()`;

interface ProgramStatus {
  outcome?: { error?: string };
  request?: { name: string; input: unknown };
  printed: string;
}

/** Runs a JavaScript program in isolation. Its only way to reach the outside is `call`. */
export async function runIsolated(
  quickJS: WebAssembly.Module,
  code: string,
  signal: AbortSignal,
  call: (name: string, input: unknown) => Promise<CallOutcome>,
): Promise<{ printed: string; error?: string }> {
  const { vm } = await bootQuickJS(quickJS, PROGRAM_LIMITS.megabytes);
  const bridge = vm.unwrapResult(vm.evalCode(PRELUDE));
  let remaining = PROGRAM_LIMITS.seconds * 1000;
  let printed = '';

  /** Only the time spent in the program counts, not the time that its calls take. */
  function advance(method: 'start' | 'answer', argument: unknown): ProgramStatus {
    const deadline = performance.now() + remaining;
    vm.runtime.setInterruptHandler(() => performance.now() > deadline);
    try {
      vm.callMethod(bridge, method, [
        vm.unwrapResult(vm.evalCode(`(${JSON.stringify(argument)})`)),
      ]).unwrap();
      vm.runtime.executePendingJobs().unwrap();
      return JSON.parse(vm.getString(vm.callMethod(bridge, 'status').unwrap()));
    } catch (error) {
      return { printed, outcome: { error: String(error) } };
    } finally {
      remaining = deadline - performance.now();
    }
  }

  let status = advance('start', code);
  for (let calls = 1; ; calls++) {
    const { outcome, request } = status;
    ({ printed } = status);
    if (remaining < 0) return stopped(printed, `${PROGRAM_LIMITS.seconds} s of computing`);
    if (/out of memory|^null$/i.test(outcome?.error ?? ''))
      return stopped(printed, `${PROGRAM_LIMITS.megabytes} MB of memory`);
    if (outcome) return { printed, error: outcome.error };
    if (!request)
      return { printed, error: 'The program is waiting for something that will never happen.' };
    if (calls > PROGRAM_LIMITS.calls) return stopped(printed, `${PROGRAM_LIMITS.calls} calls`);
    signal.throwIfAborted();
    status = advance('answer', await call(String(request.name), request.input));
  }
}

const stopped = (printed: string, limit: string) => ({
  printed,
  error: `The sandbox stopped the program at its limit of ${limit}.`,
});
