import { counted, ensure, fail, respondWith, use, type Check, type CheckContext } from '#workbench';

export const FEWEST_ATTEMPTS = 4;
export const MOST_ATTEMPTS = 10;

const OVERLOADED = { status: 529, message: 'Overloaded' };
const RATE_LIMITED = { status: 429, message: 'Too many requests' };
const INTERNAL_ERROR = { status: 500, message: 'Internal server error' };

/** A real timer can fire a little early by another process's clock. */
const CLOCK_ERROR_MS = 50;

const inSeconds = (ms: number) => `${Number((ms / 1000).toFixed(2))} s`;

export const retries: Check = {
  label: 'Sends the same request again after a 529, a 429 or a 500',
  async test({ random, runAgent }) {
    const [log, answer] = [random.fileName('log'), random.sentence()];
    const { stdout } = await runAgent({
      *model(_, { machine }) {
        const command = `echo ran >> ${log}`;
        const failed = yield* respondWith(use('bash', { command }));
        for (const error of [OVERLOADED, RATE_LIMITED, INTERNAL_ERROR]) {
          const { request } = yield error;
          const runs = machine.read(log)?.match(/ran/g)?.length ?? 0;
          ensure(
            runs <= 1,
            `The model asked for \`${command}\` once. After the ${error.status}, it had run ${runs} times.`,
          );
          ensure(
            JSON.stringify(request.messages) === JSON.stringify(failed.request.messages),
            `The request that got the ${error.status} had ${counted(failed.request.messages.length, 'message')}. Your next one has ${request.messages.length}, and they are not the same.`,
          );
        }
        return answer;
      },
    });
    ensure(
      stdout.includes(answer),
      'The fourth attempt succeeded, but your program did not print the model’s answer.',
    );
  },
};

interface Waits {
  first: number;
  second: number;
  third: number;
}

async function waitsInAnOutage({ random, runAgent }: CheckContext): Promise<Waits> {
  const waits = { first: 0, second: 0, third: 0 };
  await runAgent({
    *model() {
      waits.first = (yield OVERLOADED).waited;
      waits.second = (yield OVERLOADED).waited;
      waits.third = (yield OVERLOADED).waited;
      return random.sentence();
    },
  });
  return waits;
}

const growsClearly = ({ first, second, third }: Waits) =>
  first > CLOCK_ERROR_MS && second > 1.3 * first && third > 1.3 * second;

/** With this many, doubling with full jitter fails by chance less than once in a million checks. */
const OUTAGES_TO_AVERAGE = 24;

export const backsOff: Check = {
  label: 'Waits longer before each retry',
  async test(context) {
    const outages = [await waitsInAnOutage(context)];
    if (outages.every(growsClearly)) return;

    // Jitter can make a later wait the shorter one, so one outage is not enough to fail a program.
    while (outages.length < OUTAGES_TO_AVERAGE) outages.push(await waitsInAnOutage(context));
    const average = (wait: keyof Waits) =>
      outages.reduce((sum, waits) => sum + waits[wait], 0) / outages.length;
    const [first, second, third] = [average('first'), average('second'), average('third')];
    const seen = `The API answered 529 three times in a row. On average, your program waited ${inSeconds(first)}, then ${inSeconds(second)}, then ${inSeconds(third)}.`;
    ensure(first > CLOCK_ERROR_MS, `${seen} That gives the API no time to recover.`);
    ensure(third > 1.5 * first, `${seen} The wait should double each time.`);
  },
};

export const honoursRetryAfter: Check = {
  label: 'Waits as long as `retry-after` says',
  async test({ random, runAgent }) {
    const seconds = random.integer(4, 6);
    await runAgent({
      *model() {
        const { waited } = yield { ...RATE_LIMITED, headers: { 'retry-after': String(seconds) } };
        const seen = `The API answered 429 with \`retry-after: ${seconds}\`, and your program tried again after ${inSeconds(waited)}.`;
        ensure(waited >= seconds * 1000 - CLOCK_ERROR_MS, `${seen} That is too soon.`);
        ensure(waited <= seconds * 1000 + 60_000, `${seen} The header counts in seconds.`);
        return random.sentence();
      },
    });
  },
};

export const givesUp: Check = {
  label: 'Gives up in the end, and says why',
  async test({ random, runAgent }) {
    let message = '';
    const { run, output } = await runAgent({
      mayGiveUp: true,
      *model() {
        for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
          message = `Overloaded in the region ${random.name()}`;
          yield { ...OVERLOADED, message };
        }
        return fail(
          `The API answered 529 ${MOST_ATTEMPTS} times in a row, and your program tried yet again.`,
        );
      },
    });
    ensure(
      output.includes(message),
      `Your program gave up after ${counted(run.exchanges.length, 'attempt')}, but did not show the API’s last message, “${message}”.`,
    );
  },
};

export const neverRetriesABadRequest: Check = {
  label: 'Never retries a 400',
  async test({ random, runAgent }) {
    const message = `the workspace ${random.name()} has reached its spending limit`;
    const { output } = await runAgent({ mayGiveUp: true, model: () => ({ status: 400, message }) });
    ensure(
      output.includes(message),
      'The API answered 400, and its body said why. Your program did not show that message.',
    );
  },
};
