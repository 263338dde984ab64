import { callAt } from '#example';
import { Block, Column, Columns, linesIn, Listing, Stepper, type Line } from '#figure';
import { ANSWER, FILES, QUESTION, shippingRun } from './examples.ts';

const calls = shippingRun.calls.map((_, position) => callAt(shippingRun, position));

const SENTENCES = [
  'At the start, the model has your message and nothing of the project. It does not even know that there are three files.',
  'Orient. Glob lists the files. The model now has three names, and one of them looks promising.',
  'Read. The logic is right, so the fault must be in `FREE_FROM`, whose value the model has not seen.',
  'Narrow. A search for the definition returns just that line, however long the file is. There is the fault.',
  'Report. The model found the bug without ever seeing what is in `cart.py`.',
];

const ONLY_ITS_NAME = [{ text: <em className="muted">only its name</em>, margin: '' }];

/** The project as far as these results have shown it. */
function Seen({ results }: { results: string }) {
  const known = Object.entries(FILES).filter(([name]) => results.includes(name));
  if (known.length === 0) return <p className="muted">No files yet.</p>;
  return known.map(([name, text]) => {
    const seen = linesIn(text).flatMap(({ text }, index): Line | [] =>
      results.includes(`${text}`) ? { text, tone: 'result', margin: `${index + 1}` } : [],
    );
    return <Listing key={name} title={name} lines={seen.length > 0 ? seen : ONLY_ITS_NAME} />;
  });
}

function Latest({ step }: { step: number }) {
  const call = calls[step - 1];
  if (step === 0) return <Block tone="you" label="You" children={QUESTION} />;
  if (!call) return <Block tone="model" label="Answer" children={ANSWER} />;
  const [subject] = Object.values(Object(call.input));
  return <Block tone="model" label={`${call.name} call`} children={<code>{`${subject}`}</code>} />;
}

export function TwoViews() {
  const frames = SENTENCES.map((says, step) => {
    const results = calls.slice(0, step).map(({ result }) => result.output);
    return {
      says,
      view: (
        <Column>
          <Columns>
            <Column title="The files on your screen">
              {Object.entries(FILES).map(([name, text]) => (
                <Listing key={name} title={name} lines={linesIn(text)} />
              ))}
            </Column>
            <Column title="What the model has seen of them">
              <Seen results={results.join('\n')} />
            </Column>
          </Columns>
          <Latest step={step} />
        </Column>
      ),
    };
  });
  return <Stepper frames={frames} />;
}
