import { Choices, Schedule, type Span } from '#figure';
import { attempts, type Attempt } from './examples.ts';

const { shortOutage, longOutage, rateLimit, badRequest } = attempts;

const secondsIn = (run: Attempt[]) => run.at(-1)?.at ?? 0;

const CASES = [
  {
    option: 'A short outage',
    run: shortOutage,
    says: `Each wait is twice the one before. Attempt ${shortOutage.length} succeeds after ${secondsIn(shortOutage)} seconds, and the model never knows that anything went wrong.`,
  },
  {
    option: 'A long outage',
    run: longOutage,
    says: `After ${longOutage.length} attempts and ${secondsIn(longOutage)} seconds, the harness gives up and shows the API’s message. Otherwise it could keep you waiting all day.`,
  },
  {
    option: 'A rate limit',
    run: rateLimit,
    says: `The 429 came with \`retry-after: ${secondsIn(rateLimit)}\`, so the harness waits that long. An earlier attempt would only have got another 429.`,
  },
  {
    option: 'A bad request',
    run: badRequest,
    says: 'The same request would get the same 400 however long the harness waited, so it shows the API’s message at once.',
  },
];

const END = 16;
const TICKS = [0, 0.25, 0.5, 0.75, 1].map((share) => `${share * END} s`);

/** An attempt with no wait after it takes no time, but it still has to be seen. */
const THINNEST = END / 60;

function spanOf({ status, at }: Attempt, index: number, run: Attempt[]): Span {
  const next = run[index + 1];
  const got = `Attempt ${index + 1}: ${status}`;
  if (next)
    return {
      label: `${got}, wait\u00a0${next.at - at}\u00a0s`,
      tone: 'ask',
      from: at,
      to: next.at,
    };
  const moment = { from: at, to: at + THINNEST };
  return status === 200
    ? { label: `${got}, carry on`, tone: 'allow', ...moment }
    : { label: `${got}, give up`, tone: 'deny', ...moment };
}

export function Attempts() {
  const frames = CASES.map(({ option, run, says }) => ({
    option,
    says,
    view: <Schedule spans={run.map(spanOf)} end={END} ticks={TICKS} />,
  }));
  return <Choices label="What goes wrong" frames={frames} />;
}
