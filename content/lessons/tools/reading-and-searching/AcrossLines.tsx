import { CallBlock, Choices, Column, Columns, counted, linesIn, Listing } from '#figure';
import { QUERIES, searchQueries } from './examples.ts';

const SEARCHES = [
  {
    option: 'The obvious pattern',
    ...(await searchQueries({ pattern: 'SELECT name.*;' })),
    because: 'Grep tries one line at a time, and no single line has both `SELECT name` and a `;`.',
  },
  {
    option: 'Add `multiline`',
    ...(await searchQueries({ pattern: 'SELECT name.*;', multiline: true })),
    because: '`.*` takes as much as it can, so the match runs on to the last `;` in the file.',
  },
  {
    option: 'Then use `.*?`',
    ...(await searchQueries({ pattern: 'SELECT name.*?;', multiline: true })),
    because: '`.*?` takes as little as it can, so the match stops at the first `;`.',
  },
];

export function AcrossLines() {
  const frames = SEARCHES.map(({ option, call, matched, because }) => ({
    option,
    says: `This matches ${counted(matched.length, 'line')}. ${because}`,
    view: (
      <Columns>
        <Column>
          <CallBlock call={call} />
        </Column>
        <Listing
          title="queries.sql"
          lines={linesIn(QUERIES, (_, number) => matched.includes(number) && 'result')}
        />
      </Columns>
    ),
  }));
  return <Choices label="Find the whole of the first query" frames={frames} />;
}
