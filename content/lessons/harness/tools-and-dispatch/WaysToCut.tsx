import { Choices, formatInteger, linesIn, Listing } from '#figure';

const TESTS = 900;
const LIMIT = 120;

const passes = Array.from({ length: TESTS - 1 }, (_, index) => `ok    title ${index + 1}`);
const FAILURE = `FAIL  title ${TESTS}: wanted a-b, got A-B`;
const log = [`Running ${TESTS} tests`, ...passes, FAILURE].join('\n');
const note = `[${log.length - LIMIT} characters are left out here.]`;

const CUTS = [
  {
    option: 'Keep the start',
    text: log.slice(0, LIMIT),
    says: 'Every test that the model can see has passed, and nothing says that the log was cut. It may well tell you that all is fine.',
  },
  {
    option: 'Add a note',
    text: `${log.slice(0, LIMIT)}\n${note}`,
    says: 'The model still cannot see the failure, but it knows that it has not seen everything. It can run the command again with `| tail`.',
  },
  {
    option: 'Keep both ends',
    text: `${log.slice(0, LIMIT / 2)}\n${note}\n${log.slice(-LIMIT / 2)}`,
    says: 'For the same number of characters, the model gets the last lines too, which is where a command often says how it went.',
  },
];

const toneOf = (line: string) => (line === note ? 'summary' : line === FAILURE && 'deny');
const title = `${LIMIT} of ${formatInteger(log.length)} characters`;

const frames = CUTS.map(({ option, text, says }) => {
  const lines = linesIn(text, toneOf).map((line) => ({ ...line, margin: '' }));
  return { option, says, view: <Listing title={title} lines={lines} /> };
});

export const WaysToCut = () => <Choices label="How to cut" frames={frames} />;
