import { ResultSizes } from '#figure';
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

const READING = { label: 'For comparison: Read both files', calls: wholeFiles };

export const GrepModes = () => (
  <ResultSizes label="Ask Grep for" ways={SEARCHES} yardstick={READING} />
);
