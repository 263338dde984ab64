import { move } from '#course';
import { callAt } from '#example';
import { Choices, Column, Columns, linesIn, Listing, ResultBlock } from '#figure';
import { delegateRetitling } from './examples.ts';

const WAYS = [
  {
    option: 'In the ordinary way',
    run: await delegateRetitling({}),
    says: 'The main agent waits. You are asked about the subagent’s Edit, and your own file changes.',
  },
  {
    option: 'In the background',
    run: await delegateRetitling({ run_in_background: true }, [
      move.call('TaskOutput', { task_id: 'job-1' }),
    ]),
    says: 'The call returns at once, and TaskOutput collects the answer. The subagent ended normally, but its Edit was refused, because it could not ask you.',
  },
  {
    option: 'In a worktree',
    run: await delegateRetitling({ isolation: 'worktree' }),
    says: 'You are asked about the Edit, and it runs in a copy. Your own file is untouched, and the result says where the copy is.',
  },
];

export function WaysToDelegate() {
  const frames = WAYS.map(({ option, run, says }) => {
    const [title = ''] = run.file('README.md')?.split('\n') ?? [];
    const changed = run.file('README.md') !== run.fileAtStart('README.md');
    return {
      option,
      says,
      view: (
        <Columns>
          <Column title="What the main agent gets">
            {run.calls.map(({ id, name }, position) => (
              <ResultBlock
                key={id}
                result={callAt(run, position).result}
                label={`${name} result`}
              />
            ))}
          </Column>
          <Column title="Your project afterwards">
            <Listing
              title={`README.md, ${changed ? 'changed' : 'unchanged'}`}
              lines={linesIn(title, () => changed && 'allow')}
            />
          </Column>
        </Columns>
      ),
    };
  });
  return <Choices label="Run the subagent" frames={frames} />;
}
