import { field } from '#course';
import { requestsOf } from '#example';
import { Block, Choices, Column, Row, tokens } from '#figure';
import { readingInGroups } from './examples.ts';

const GROUPINGS = [
  { size: 1, option: 'One' },
  { size: 2, option: 'Two' },
  { size: 4, option: 'All four' },
];

const runs = await Promise.all(
  GROUPINGS.map(async ({ size, option }) => ({ option, run: await readingInGroups(size) })),
);

export function ParallelCalls() {
  const frames = runs.map(({ option, run }) => ({
    option,
    says: `Reading the four files took ${run.meter.requests.length} requests, which carried ${tokens(run.meter.input)} between them.`,
    view: (
      <Column>
        {requestsOf(run).map(({ calls }, index) => (
          <Row key={index}>
            <Block tone="harness" label={`Request ${index + 1}`} />
            <span aria-hidden="true">→</span>
            {calls.map((call) => (
              <Block key={call.id} tone="model" label={call.name}>
                {field(call, 'file_path').split('/').at(-1)}
              </Block>
            ))}
            {calls.length === 0 && <Block tone="model" label="Answer" />}
          </Row>
        ))}
      </Column>
    ),
  }));
  return <Choices label="Calls in each response" frames={frames} />;
}
