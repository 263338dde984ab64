import { CallBlock, Choices, Column, Columns, Diff, linesIn, Listing, ResultBlock } from '#figure';
import { editedLate, PATH, writtenCarelessly, writtenLate } from './examples.ts';

const MISHAPS = [
  {
    option: 'Its Write leaves out a line',
    ...writtenCarelessly,
    says: 'The model left out `WORKERS`, so it is gone. Write reports success, because it cannot know that this was a mistake.',
  },
  {
    option: 'You add a line, then Write runs',
    ...writtenLate,
    says: 'You added `TIMEOUT` after the model read the file. This Write would wipe it out, so the harness refuses.',
  },
  {
    option: 'You add a line, then Edit runs',
    ...editedLate,
    says: 'You added `TIMEOUT` after the model read the file. The Edit touches only the port, so it goes ahead, and your line is safe.',
  },
];

export function Mishaps() {
  const frames = MISHAPS.map(({ option, call, file, says }) => ({
    option,
    says,
    view: (
      <Columns>
        <Column>
          <CallBlock call={call} />
          <ResultBlock result={call.result} />
        </Column>
        <Column>
          {call.result.diff ? (
            <Diff title={`${PATH}: what changed`} diff={call.result.diff} />
          ) : (
            <Listing title={`${PATH}, as you left it`} lines={linesIn(file)} />
          )}
        </Column>
      </Columns>
    ),
  }));
  return <Choices label="While the model changes the port" frames={frames} />;
}
