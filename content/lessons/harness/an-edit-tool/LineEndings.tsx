import { Choices, Column, Columns, counted, Listing, type Line } from '#figure';

const FILE = '[server]\r\nhost = a\r\nport = 80\r\ndebug = no\r\n';
const OLD_TEXT = 'host = a\nport = 80';
const NEW_TEXT = 'host = b\nport = 443';

const toCrlf = (part: string) => part.replace(/\r?\n/g, '\r\n');
const linesOf = (text: string) => text.split(/(?<=\n)/);
const spelledOut = (text: string) => JSON.stringify(text).slice(1, -1);

const WAYS = [
  {
    option: 'Nothing',
    edited: FILE.split(OLD_TEXT).join(NEW_TEXT),
    because:
      'The file has `\\r` before each `\\n` and the model’s text does not, so there is no match.',
  },
  {
    option: 'The file',
    edited: FILE.replaceAll('\r\n', '\n').split(OLD_TEXT).join(NEW_TEXT),
    because:
      'The text matches, but every line loses its `\\r`, so a diff shows the whole file as rewritten.',
  },
  {
    option: 'The model’s text',
    edited: FILE.split(toCrlf(OLD_TEXT)).join(toCrlf(NEW_TEXT)),
    because: 'The text matches, and the rest of the file is left as it was.',
  },
];

function lineOf(line: string): Line {
  const text = spelledOut(line);
  if (linesOf(FILE).includes(line)) return { text };
  return { text, tone: line.endsWith('\r\n') ? 'allow' : 'deny' };
}

const frames = WAYS.map(({ option, edited, because }) => {
  const lines = linesOf(edited).map(lineOf);
  const changed = lines.filter(({ tone }) => tone).length;
  return {
    option,
    says: `The edit changes ${counted(changed, 'line')}. ${because}`,
    view: (
      <Columns>
        <Column>
          <Listing title="The file, before" lines={linesOf(FILE).map(lineOf)} />
          <Listing
            title="old_text, as the model sent it"
            lines={linesOf(OLD_TEXT).map((line) => ({ text: spelledOut(line) }))}
          />
        </Column>
        <Column>
          <Listing title="The file, afterwards" lines={lines} />
        </Column>
      </Columns>
    ),
  };
});

export const LineEndings = () => <Choices label="What to convert" frames={frames} />;
