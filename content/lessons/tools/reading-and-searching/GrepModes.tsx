import { resultTokens } from '#example';
import { Bars, CallBlock, Choices, Column, Columns, ResultBlock, type BarRow } from '#figure';
import { counts, definition, lines, names, wholeFiles } from './examples.ts';

const SEARCHES = [
  {
    option: 'File names',
    call: names,
    says: 'With no `output_mode`, Grep says which files match. That tells you where to look, but not the value.',
  },
  {
    option: 'Counts',
    call: counts,
    says: 'With `count`, the number after each name is how many lines match in that file. Use it to check that a search is not enormous.',
  },
  {
    option: 'Matching lines',
    call: lines,
    says: '`content` returns the lines themselves. The answer is here, along with every use of the name.',
  },
  {
    option: 'Only the definition',
    call: definition,
    says: 'Adding ` =` to the pattern matches only the line that sets the value. This is the answer and nothing else.',
  },
];

const bar = (label: string, value: number): BarRow => ({
  label,
  segments: [{ tone: 'result', value }],
});

const READING = bar(
  'For comparison: Read both files',
  wholeFiles.reduce((sum, call) => sum + resultTokens(call), 0),
);

export function GrepModes() {
  const frames = SEARCHES.map(({ option, call, says }) => {
    const rows = SEARCHES.map((other): BarRow => ({
      ...bar(other.option, resultTokens(other.call)),
      ...(other.call === call && { state: 'current' }),
    }));
    return {
      option,
      says,
      view: (
        <Columns>
          <Column>
            <CallBlock call={call} />
            <ResultBlock result={call.result} />
          </Column>
          <Column title="What the result adds to the context">
            <Bars rows={[...rows, READING]} />
          </Column>
        </Columns>
      ),
    };
  });
  return <Choices label="Ask Grep for" frames={frames} />;
}
