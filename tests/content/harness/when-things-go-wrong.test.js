import workbench from '../../../content/lessons/harness/when-things-go-wrong/errors.workbench.ts';
import { changed, testMistakes, testRightSolutions } from '../../support/workbench.js';
import withASwitch from './solutions/with-a-switch.js?raw';
import withClasses from './solutions/with-classes.js?raw';
import withStreams from './solutions/with-streams.js?raw';

const BACKOFF = '2 ** (attempt - 1) * (1 + Math.random() / 4)';
const IS_TEMPORARY = 'http.status === 429 || http.status >= 500';
const RETRY_AFTER = "Number(http.headers.get('retry-after'))";
const GIVE_UP = 'if (!isTemporary || attempt === MAX_ATTEMPTS) throw new Error(failure);';
const REFUSE = "throw new Error('The model refused to go on.');";
const IS_CUT_OFF = "const isCutOff = response.stop_reason === 'max_tokens';";
const ASK = 'const response = await askModel(messages);';
const TIMEOUT = 'COMMAND_TIMEOUT_SECONDS = 30';

const variant = (...edits) => changed(workbench.reference, ...edits);

testRightSolutions(workbench, {
  'a whole other program, with streams': withStreams,
  'a whole other program, with classes': withClasses,
  'a whole other program, with a switch': withASwitch,
  'full jitter, ten attempts, two minutes, and stopping at a cut call': variant(
    [BACKOFF, 'Math.random() * Math.min(30, 2 ** attempt)'],
    ['MAX_ATTEMPTS = 5', 'MAX_ATTEMPTS = 10'],
    [TIMEOUT, 'COMMAND_TIMEOUT_SECONDS = 120'],
    [IS_CUT_OFF, `${IS_CUT_OFF} if (isCutOff) return 'The response was too long.';`],
  ),
  'no jitter, four attempts, ten seconds, and asking again after a cut call': variant(
    [BACKOFF, '0.25 * 2 ** attempt'],
    ['MAX_ATTEMPTS = 5', 'MAX_ATTEMPTS = 4'],
    [TIMEOUT, 'COMMAND_TIMEOUT_SECONDS = 10'],
    [IS_CUT_OFF, `${IS_CUT_OFF} if (isCutOff) continue;`],
    [REFUSE, 'return `${textOf(response)} (declined)`;'],
    ['Timed out after ${COMMAND_TIMEOUT_SECONDS} s.', 'Aborted at 1 min.'],
  ),
});

testMistakes(workbench, [
  {
    name: 'retries only a 429',
    edits: [[IS_TEMPORARY, 'http.status === 429']],
    check: /same request/,
    says: /529/,
  },
  {
    name: 'retries only a 5xx',
    edits: [[IS_TEMPORARY, 'http.status >= 500']],
    check: /same request/,
    says: /429/,
  },
  {
    name: 'does not retry a 500',
    edits: [[IS_TEMPORARY, '[429, 529].includes(http.status)']],
    check: /same request/,
    says: /500/,
  },
  {
    name: 'starts the whole task again',
    edits: [
      [IS_TEMPORARY, 'false'],
      ['console.log(await run(task));', 'console.log(await run(task).catch(() => run(task)));'],
    ],
    check: /same request/,
    says: /had 3 messages. Your next one has 1/,
  },
  {
    name: 'runs the calls again with the retry',
    edits: [
      [IS_TEMPORARY, 'false'],
      [
        ASK,
        `const response = await askModel(messages).catch(async () => {
        await dispatch(messages.at(-2).content[0]);
        return askModel(messages);
      });`,
      ],
    ],
    check: /same request/,
    says: /had run 2 times/,
  },
  {
    name: 'does not await the wait',
    edits: [['await sleep(', 'sleep(']],
    check: /Waits longer/,
    says: /no time to recover/,
  },
  {
    name: 'gives sleep seconds',
    edits: [['sleep(seconds * 1000)', 'sleep(seconds)']],
    check: /Waits longer/,
    says: /no time to recover/,
  },
  {
    name: 'always waits a second',
    edits: [[BACKOFF, '1']],
    check: /Waits longer/,
    says: /1 s, then 1 s, then 1 s/,
  },
  {
    name: 'has jitter but no growth',
    edits: [[BACKOFF, '1 + Math.random() / 4']],
    check: /Waits longer/,
    says: /should double/,
  },
  {
    name: 'gives up after three attempts',
    edits: [['MAX_ATTEMPTS = 5', 'MAX_ATTEMPTS = 3']],
    check: /same request/,
    says: /500/,
  },
  {
    name: 'ignores retry-after',
    edits: [[RETRY_AFTER, '0']],
    check: /retry-after/,
    says: /too soon/,
  },
  {
    name: 'reads retry-after as milliseconds',
    edits: [[RETRY_AFTER, `${RETRY_AFTER} / 1000`]],
    check: /retry-after/,
    says: /too soon/,
  },
  {
    name: 'never gives up',
    edits: [
      [' || attempt === MAX_ATTEMPTS', ''],
      [BACKOFF, 'Math.min(8, 2 ** attempt)'],
    ],
    check: /Gives up/,
    says: /10 times in a row/,
  },
  {
    name: 'gives up without the reason',
    edits: [[GIVE_UP, `if (attempt === MAX_ATTEMPTS) throw new Error('Failed.'); ${GIVE_UP}`]],
    check: /Gives up/,
    says: /after 5 attempts, but did not show/,
  },
  {
    name: 'retries every failure',
    edits: [[IS_TEMPORARY, 'true']],
    check: /400/,
    says: /sent another request/,
  },
  {
    name: 'runs a cut call',
    edits: [[IS_CUT_OFF, 'const isCutOff = false;']],
    check: /max_tokens/,
    says: /your program ran it/,
  },
  {
    name: 'skips a cut call as if it had worked',
    edits: [['{ ...resultFor(call, advice), is_error: true }', 'resultFor(call, advice)']],
    check: /max_tokens/,
    says: /is_error/,
  },
  {
    name: 'takes a cut response for the answer',
    edits: [[IS_CUT_OFF, `${IS_CUT_OFF} if (isCutOff) return textOf(response);`]],
    check: /max_tokens/,
    says: /as if the task were done/,
  },
  {
    name: 'asks again after a refusal',
    edits: [[REFUSE, 'continue;']],
    check: /refusal/,
    says: /sent another request/,
  },
  {
    name: 'takes a refusal for the answer',
    edits: [[REFUSE, 'return textOf(response);']],
    check: /refusal/,
    says: /ordinary answer/,
  },
  {
    name: 'runs the call in a refusal',
    edits: [[REFUSE, `{ await dispatch(response.content.at(-1)); ${REFUSE} }`]],
    check: /refusal/,
    says: /still ran its call/,
  },
  {
    name: 'has no time limit',
    edits: [[TIMEOUT, 'COMMAND_TIMEOUT_SECONDS = 0']],
    check: /too long/,
    says: /waited 600 s/,
  },
  {
    name: 'stops waiting for a command, and leaves it running',
    edits: [
      [TIMEOUT, 'COMMAND_TIMEOUT_SECONDS = 0'],
      ['child.stdin?.end();', "setTimeout(() => fail(new Error('Timed out.')), 30_000).unref();"],
    ],
    check: /too long/,
    says: /has to kill the command/,
  },
  {
    name: 'gives the time limit in seconds',
    edits: [['COMMAND_TIMEOUT_SECONDS * 1000', 'COMMAND_TIMEOUT_SECONDS']],
    check: /too long/,
    says: /only 4 s should finish/,
  },
  {
    name: 'reports a timeout as an exit code',
    edits: [['(error.killed)', '(false)']],
    check: /too long/,
    says: /does not say that it timed out/,
  },
]);
