import { Block } from '#figure';
import { PATH, type Moment } from './examples.ts';

/** What happened at one moment: a call and its result, or the user saving the file. */
export function MomentBlocks({ moment: { call, result } }: { moment: Moment }) {
  if (!call)
    return (
      <Block tone="you" label="You">
        save {PATH}
      </Block>
    );
  return (
    <>
      <Block tone="model" label={`${call.name} call`}>
        <dl>
          {Object.entries(call.input).map(([parameter, value]) => (
            <div key={parameter}>
              <dt>{parameter}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Block>
      <Block
        tone={result?.isError ? 'deny' : 'result'}
        label={result?.isError ? 'Result: an error' : 'Result'}
      >
        <pre>{result?.text.trimEnd()}</pre>
      </Block>
    </>
  );
}
