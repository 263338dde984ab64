import { callTool, defineWorkbench, ensure, respondWith, use, type Check } from '#workbench';
import reference from '../../../harness/6-errors.ts?raw';
import gate from '../a-permission-gate/gate.workbench.ts';
import {
  backsOff,
  givesUp,
  honoursRetryAfter,
  neverRetriesABadRequest,
  retries,
} from './retry-checks.ts';
import { skipsACutCall, stopsAtARefusal } from './stop-checks.ts';

export const LONGEST_TIMEOUT_SECONDS = 120;

/** A program may give a command a moment to tidy up before it kills it. */
const GRACE_SECONDS = 10;

const SPEAKS_OF_TIME = /time|timing|too (long|slow)|limit|deadline|second|minute|\d ?(m?s|min)\b/i;

const timesOut: Check = {
  label: 'Stops a command that runs for too long',
  async test({ random, runAgent }) {
    const word = random.name();
    let startedAt = 0;
    const { machine } = await runAgent({
      *model(_, scene) {
        const slow = yield* callTool('bash', { command: `sleep 4; echo ${word}` });
        ensure(
          !slow.isError && slow.text.includes(word),
          `A command that takes only 4 s should finish, and its result was “${slow.text.trim()}”`,
        );

        startedAt = scene.machine.now();
        const { results, waited } = yield* respondWith(use('bash', { command: 'sleep 600' }));
        const seconds = Math.round(waited / 1000);
        ensure(
          seconds <= LONGEST_TIMEOUT_SECONDS + GRACE_SECONDS,
          `The model ran \`sleep 600\`, and your program waited ${seconds} s for it. The most is ${LONGEST_TIMEOUT_SECONDS} s.`,
        );
        const [stopped] = results;
        ensure(
          stopped?.isError,
          `Your program stopped \`sleep 600\` after ${seconds} s, but its result does not have \`is_error: true\`.`,
        );
        ensure(
          SPEAKS_OF_TIME.test(stopped.text),
          `Your program stopped \`sleep 600\` after ${seconds} s, but the result does not say that it timed out. The model reads only “${stopped.text.trim()}”`,
        );
        return random.sentence();
      },
    });
    ensure(
      machine.now() - startedAt < 600_000,
      'Your program told the model that `sleep 600` had timed out, but then could not end until all 600 s had passed. It has to kill the command, and not only stop waiting for it.',
    );
  },
};

export default defineWorkbench({
  title: 'Recover from failures',
  after: gate,
  reference,
  checks: [
    retries,
    backsOff,
    honoursRetryAfter,
    givesUp,
    neverRetriesABadRequest,
    skipsACutCall,
    stopsAtARefusal,
    timesOut,
  ],
  hints: [
    'There are three separate changes. The retries go in `askModel`, the stop reasons in `run`, and the time limit where you call `exec`. The checks come in that order, so you can finish one before you start the next.',
    'In `askModel`, put the request inside `for (let attempt = 1; ; attempt++)`. Return if the response is `ok`. Throw, with the text of the body, if the status is not worth retrying or this was the last attempt. Otherwise wait, and let the loop go round.',
    'The wait in seconds is `Number(http.headers.get("retry-after")) || 2 ** (attempt - 1)`. A missing header is `null`, which becomes 0, so the second half takes over. Multiply by 1,000 for `sleep`, and remember to `await` it.',
    'In `run`, look at `response.stop_reason` before you look for calls. Throw if it is `refusal`. If it is `max_tokens`, answer each call with an error result and do not call `dispatch`. In the callback of `exec`, test `error.killed` before you report an exit code.',
  ],
});
