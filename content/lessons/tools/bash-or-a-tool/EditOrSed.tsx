import { CallBlock, Choices, Column, Columns, linesIn, Listing, ResultBlock } from '#figure';
import { changeBothWays, PATH } from './examples.ts';

const CASES = [
  {
    option: 'Once',
    changes: await changeBothWays('PORT = 8042\nMAX_USERS = 100\n'),
    says: 'Both work. But the harness can see what the Edit will change, and cannot see what `sed` will.',
  },
  {
    option: 'Twice',
    changes: await changeBothWays('PORT = 8042\nMAX_USERS = 8042\n', ['ambiguous']),
    says: 'Edit refuses to guess. `sed` changes `MAX_USERS` as well as the port, and says nothing.',
  },
  {
    option: 'Not at all',
    changes: await changeBothWays('PORT = 8080\nMAX_USERS = 100\n', ['no-match']),
    says: 'Edit says that it found nothing. `sed` prints nothing, just as it did when it worked, so the model may well tell you that the port has changed.',
  },
];

export function EditOrSed() {
  const frames = CASES.map(({ option, changes, says }) => ({
    option,
    says,
    view: (
      <Column>
        <Listing title={`${PATH} before`} lines={linesIn(changes[0]?.before)} />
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
      </Column>
    ),
  }));
  return <Choices label="`8042` is in the file" frames={frames} />;
}
