import { Block, CallBlock, Choices, Column, Columns } from '#figure';
import { checked, cutCall, unchecked } from './examples.ts';

const HARNESSES = [
  {
    option: 'Ignores the stop reason',
    ...unchecked,
    says: 'The model meant to change the port and keep the other lines. The call ran, so two settings are lost, and the model is told that all went well.',
  },
  {
    option: 'Reads the stop reason',
    ...checked,
    says: 'The call did not run, so the file still has all four settings. The model is told why, and can try a smaller change.',
  },
];

export function CutCall() {
  const frames = HARNESSES.map(({ option, says, results, path, text }) => ({
    option,
    says,
    view: (
      <Columns>
        <Column title="The response, with `stop_reason: max_tokens`">
          <CallBlock call={{ ...cutCall, id: 'cut' }} />
          {results.map(({ text: result, isError }) => (
            <Block
              key={result}
              tone={isError ? 'deny' : 'result'}
              label={isError ? 'Result: an error' : 'Result'}
            >
              <pre>{result}</pre>
            </Block>
          ))}
        </Column>
        <Column title="The file afterwards">
          <Block tone="setup" label={path}>
            <pre>{text}</pre>
          </Block>
        </Column>
      </Columns>
    ),
  }));
  return <Choices label="The harness" frames={frames} />;
}
