import { Column, Columns, counted, linesIn, Listing, Slider } from '#figure';
import { changedAfter, LINE_NUMBER, NEW_LINE, OLD_LINE } from './examples.ts';
import { PATH } from './shapes.ts';

const ADDED = ['# Shapes.', 'import math', 'import sys'];

const outcomes = await Promise.all(
  [0, 1, 2, 3].map(async (count) => ({ count, ...(await changedAfter(ADDED.slice(0, count))) })),
);

function sentence(count: number, overwritten = ''): string {
  if (count === 0) return 'Nothing has moved, so both tools change the right line.';
  const victim = overwritten ? `\`${overwritten.trim()}\`` : 'a blank line';
  return `The target has moved down by ${counted(count, 'line')}. Edit still finds it. The other tool overwrites ${victim}, and has no way to know.`;
}

export function MovingLines() {
  const frames = outcomes.map(({ count, byString, byNumber, overwritten }) => {
    const tone = overwritten === OLD_LINE ? 'allow' : 'deny';
    return {
      option: String(count),
      says: sentence(count, overwritten),
      view: (
        <Columns>
          <Column title={`A tool that replaces line ${LINE_NUMBER}`}>
            <Listing title={PATH} lines={linesIn(byNumber, (line) => line === NEW_LINE && tone)} />
          </Column>
          <Column title="Edit, which looks for the old text">
            <Listing
              title={PATH}
              lines={linesIn(byString, (line) => line === NEW_LINE && 'allow')}
            />
          </Column>
        </Columns>
      ),
    };
  });
  return <Slider label="Lines added at the top since the Read" frames={frames} />;
}
