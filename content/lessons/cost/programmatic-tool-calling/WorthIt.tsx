import type { Attempt } from '#course';
import { requestsOf } from '#example';
import { Bars, Choices, Column, Columns, Legend, percent, sizeOf, type BarRow } from '#figure';
import { exploring, lookingUp, sifting, type Job } from './examples.ts';

const JOBS = [
  {
    option: 'Sift ten files',
    job: sifting,
    why: 'This is the FIXME question. The program needs one request fewer, and keeps the files out of the last one.',
  },
  {
    option: 'Look up one value',
    job: lookingUp,
    why: 'One Grep returns one line, so there is nothing to leave out. RunCode’s definition and the code are all extra.',
  },
  {
    option: 'Explore unfamiliar code',
    job: exploring,
    why: 'The model has to understand each result before it can choose the next call, so each of its programs makes one call and prints the whole result.',
  },
];

const rowsOf = (run: Attempt): BarRow[] =>
  requestsOf(run).map(({ size }, index) => ({
    label: `Request ${index + 1}`,
    segments: [
      { tone: 'setup', value: size.system + size.tools },
      { tone: 'you', value: size.user },
      { tone: 'model', value: size.model },
      { tone: 'result', value: size.results },
    ],
  }));

const LARGEST_REQUEST = Math.max(
  ...JOBS.flatMap(({ job }) => [job.direct, job.programmatic])
    .flatMap(requestsOf)
    .map(({ size }) => sizeOf(size)),
);

function costChange({ direct, programmatic }: Job): string {
  const change = programmatic.meter.charge.dollars / direct.meter.charge.dollars - 1;
  return `${percent(Math.abs(change))} ${change < 0 ? 'less' : 'more'}`;
}

export function WorthIt() {
  const frames = JOBS.map(({ option, job, why }) => ({
    option,
    says: `With RunCode, this job costs ${costChange(job)}. ${why}`,
    view: (
      <Column>
        <Columns>
          <Column title="With direct calls">
            <Bars rows={rowsOf(job.direct)} max={LARGEST_REQUEST} />
          </Column>
          <Column title="With RunCode">
            <Bars rows={rowsOf(job.programmatic)} max={LARGEST_REQUEST} />
          </Column>
        </Columns>
        <Legend
          items={[
            ['setup', 'Tools and system prompt'],
            ['you', 'Your message'],
            ['model', 'The model’s calls'],
            ['result', 'Results'],
          ]}
        />
      </Column>
    ),
  }));
  return <Choices label="The job" frames={frames} />;
}
