import { field, type Attempt, type Call } from '#course';
import { Choices, Schedule, type Span } from '#figure';
import { inBackground, TEST_SECONDS, timingOut, waiting } from './examples.ts';

const END_SECONDS = 360;

const PLANS = [
  {
    option: 'With no options',
    run: timingOut,
    how: 'After two minutes the harness stops waiting, and the tests carry on in the background.',
  },
  {
    option: 'With a long `timeout`',
    run: waiting,
    how: 'The agent sits idle until the tests end, and only then starts the linter.',
  },
  {
    option: 'With `run_in_background`',
    run: inBackground,
    how: 'The call returns at once, so the linter runs while the tests do.',
  },
];

/** When the harness started a call and when it had the result, in seconds from the first call. */
function timesOf({ events }: Attempt, { id }: Call): Pick<Span, 'from' | 'to'> {
  const start = events.find(({ type }) => type === 'decision')?.at ?? 0;
  const times = events.flatMap((event) =>
    'callId' in event && event.callId === id ? ((event.at ?? 0) - start) / 1000 : [],
  );
  return { from: Math.min(...times), to: Math.max(...times) };
}

export function SlowCommand() {
  const frames = PLANS.map(({ option, run, how }) => {
    const calls = run.calls.map((call): Span => ({
      label: `Call: \`${field(call, 'command') || call.name}\``,
      tone: 'model',
      ...timesOf(run, call),
    }));
    const tests: Span = {
      label: 'The tests run',
      tone: 'result',
      from: 0,
      to: TEST_SECONDS,
    };
    return {
      option,
      says: `${how} Both are done after ${((calls.at(-1)?.to ?? 0) / 60).toFixed(1)} minutes.`,
      view: (
        <Schedule spans={[tests, ...calls]} end={END_SECONDS} ticks={['0', '2', '4', '6 min']} />
      ),
    };
  });
  return <Choices label="The model starts the tests" frames={frames} />;
}
