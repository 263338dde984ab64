import { Choices, Column, Columns, linesIn, Listing } from '#figure';

const SCRIPT = '#!/bin/bash\necho TODO\nexit 0\n';
const OLD_TEXT = 'TODO';

const CASES = [
  {
    newText: '"pid $$"',
    says: 'In a shell, `$$` is the id of the process. But the method `replace` reads it as a way to write one dollar sign, so the other is lost.',
  },
  {
    newText: "'Type $& here'",
    says: 'The method `replace` reads `$&` as the text that matched, so the old text comes back in the middle of the new.',
  },
  {
    newText: "'5$'",
    says: "The method `replace` reads `$'` as all that follows the match, so the rest of the file is copied into the line.",
  },
  {
    newText: 'done',
    says: 'With no dollar sign the two agree, which is why this bug is easy to miss.',
  },
];

const frames = CASES.map(({ newText, says }) => {
  const joined = SCRIPT.split(OLD_TEXT).join(newText);
  const listingOf = (text: string) => (
    <Listing
      title="run.sh, afterwards"
      lines={linesIn(
        text,
        (line) => !SCRIPT.split('\n').includes(line) && (text === joined ? 'allow' : 'deny'),
      )}
    />
  );
  return {
    option: `\`${newText}\``,
    says,
    view: (
      <Columns>
        <Column title="With `replace`">{listingOf(SCRIPT.replace(OLD_TEXT, newText))}</Column>
        <Column title="With `split` and `join`">{listingOf(joined)}</Column>
      </Columns>
    ),
  };
});

export const Dollars = () => (
  <Choices
    label={`In the line \`echo ${OLD_TEXT}\`, replace \`${OLD_TEXT}\` with`}
    frames={frames}
  />
);
