import { Code, type CodeProps } from './Code.tsx';
import { formatInteger } from './numbers.ts';

const MAX_CHARACTERS = 40_000;

/** Shows text exactly as it is, in a box that can be scrolled by keyboard. */
export function Output({ text, label, ...code }: CodeProps & { label: string }) {
  const excess = text.length - MAX_CHARACTERS;
  return (
    <pre className="output" tabIndex={0} role="group" aria-label={label}>
      <Code text={text.slice(0, MAX_CHARACTERS)} {...code} />
      {excess > 0 && `\n[${formatInteger(excess)} more characters are not shown]`}
    </pre>
  );
}
