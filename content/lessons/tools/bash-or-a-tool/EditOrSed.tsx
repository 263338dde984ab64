import { CallBlock, Choices, Column, Columns, linesIn, Listing, ResultBlock } from '#figure';
import { changeBothWays, PATH } from './examples.ts';

const CASES = [
  {
    option: 'Once',
    changes: await changeBothWays('PORT = 8042\nMAX_USERS = 100\n'),
    says: 'Both work. But only after the Edit does the harness know which file changed, and how.',
  },
  {
    option: 'Twice',
    changes: await changeBothWays('PORT = 8042\nMAX_USERS = 8042\n', ['ambiguous']),
    says: 'Edit refuses to guess. `sed` changes `MAX_USERS` as well as the port, and says nothing.',
  },
  {
    option: 'Not at all',
    changes: await changeBothWays('PORT = 8080\nMAX_USERS = 100\n', ['no-match']),
    says: 'Edit says that it found nothing. `sed` gives the same result as when it worked, so the model may well tell you that the port has changed.',
  },
];

export function EditOrSed() {
  const frames = CASES.map(({ option, changes, says }) => ({
    option,
    says,
    view: (
      <Columns>
        {changes.map(({ call, before, after }) => (
          <Column key={call.name}>
            <CallBlock call={call} />
            <ResultBlock result={call.result} />
            <Listing
              title={`${PATH} afterwards`}
              lines={linesIn(after, (line) => !before.includes(line) && 'ask')}
            />
          </Column>
        ))}
      </Columns>
    ),
  }));
  return <Choices label="`8042` is in the file" frames={frames} />;
}
