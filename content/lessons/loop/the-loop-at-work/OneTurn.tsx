import { requestsOf } from '#example';
import {
  Bars,
  Block,
  CallBlock,
  Column,
  Columns,
  Legend,
  ResultBlock,
  Stepper,
  type BarRow,
} from '#figure';
import { ANSWER, fixRun } from './examples.ts';

const SENTENCES = [
  'Gather context. The model knows only that something fails, so it runs the check to find out what.',
  'Gather context. The error named `add.sh`, so the model reads that file. It could not have chosen this call any sooner.',
  'Act. The file has a minus where it needs a plus, so the model replaces that piece of text.',
  'Verify. The edit went in, but that does not prove that it was right, so the model runs the check again.',
  'The check passed, so this response has no call, and the turn ends. Its request carried everything that came before.',
];

const requests = requestsOf(fixRun);

/** The pieces of the conversation in the order in which they were added: a call, its result, and so on. */
const pieces = requests.flatMap(({ size }, index): BarRow['segments'] => {
  const before = requests[index - 1]?.size;
  if (!before) return [{ tone: 'you', value: size.user }];
  return [
    { tone: 'model', value: size.model - before.model },
    { tone: 'result', value: size.results - before.results },
  ];
});

function barsAt(step: number): BarRow[] {
  return requests.map((_, index) => ({
    label: `Request ${index + 1}`,
    segments: pieces.slice(0, 1 + 2 * index),
    ...(index === step && { state: 'current' }),
    ...(index > step && { state: 'absent' }),
  }));
}

export function OneTurn() {
  const frames = requests.map(({ calls: [call] }, step) => ({
    says: SENTENCES[step] ?? '',
    view: (
      <Columns>
        <Column title="The conversation that each request carries">
          <Bars rows={barsAt(step)} />
          <Legend
            items={[
              ['you', 'your message'],
              ['model', 'calls'],
              ['result', 'results'],
            ]}
          />
        </Column>
        <Column title={`Response ${step + 1}, and what came of it`}>
          {call ? (
            <>
              <CallBlock call={call} />
              <ResultBlock result={call.result} />
            </>
          ) : (
            <Block tone="model" label="Answer">
              {ANSWER}
            </Block>
          )}
        </Column>
      </Columns>
    ),
  }));
  return <Stepper frames={frames} />;
}
