import { move } from '#course';
import { callAt } from '#example';
import { Choices, Column, Columns, linesIn, Listing, ResultBlock } from '#figure';
import { delegateRetitling } from './examples.ts';

const WAYS = [
  {
    option: 'Neither',
    run: await delegateRetitling({}),
    says: 'The main agent waits. You are asked about the subagent’s Edit, and your own file changes.',
  },
  {
    option: '`run_in_background`',
    run: await delegateRetitling({ run_in_background: true }, [
      move.call('TaskOutput', { task_id: 'job-1' }),
    ]),
    says: 'The call returns at once, and the answer comes later. But the Edit needed your permission, and this subagent could not ask for it.',
  },
  {
    option: '`isolation: "worktree"`',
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
              <ResultBlock key={id} result={callAt(run, position).result} tag={`of ${name}`} />
            ))}
          </Column>
          <Column title="Your project afterwards">
            <Listing title="README.md" lines={linesIn(title, () => changed && 'allow')} />
          </Column>
        </Columns>
      ),
    };
  });
  return <Choices label="The Agent call sets" frames={frames} />;
}
