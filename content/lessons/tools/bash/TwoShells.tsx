import { CallBlock, Choices, Column, Columns, ResultBlock } from '#figure';
import { twoCalls } from './examples.ts';

const TRIALS = [
  {
    option: 'Sets a variable',
    calls: await twoCalls('export NAME=Ada; bash greet.sh', 'bash greet.sh'),
    says: 'Lost. The variable lived in the first shell, and that shell exited when its call ended.',
  },
  {
    option: 'Defines a function',
    calls: await twoCalls('hi() { echo Hi; }; hi', 'hi', ['exit']),
    says: 'Lost. A function lives in the shell too, so the second shell has never heard of it.',
  },
  {
    option: 'Writes a file',
    calls: await twoCalls('echo Ada > name.txt', 'cat name.txt'),
    says: 'Kept. The file is on the disk, and has nothing to do with the shell that wrote it.',
  },
  {
    option: 'Changes directory',
    calls: await twoCalls('cd docs && pwd', 'pwd'),
    says: 'Kept. The harness notes where the first shell ended up, and starts the second one there.',
  },
];

export function TwoShells() {
  const frames = TRIALS.map(({ option, calls, says }) => ({
    option,
    says,
    view: (
      <Columns>
        {calls.map((call, index) => (
          <Column key={call.id} title={index === 0 ? 'First call' : 'Second call, in a new shell'}>
            <CallBlock call={call} />
            <ResultBlock result={call.result} />
          </Column>
        ))}
      </Columns>
    ),
  }));
  return <Choices label="The first call" frames={frames} />;
}
