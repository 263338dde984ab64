import { Code, type CodeProps } from './Code.tsx';
import { Fold } from './Fold.tsx';
import { formatInteger } from './numbers.ts';

const MAX_CHARACTERS = 40_000;

type Props = CodeProps & { label: string };

/** Shows text exactly as it is, in a box that can be scrolled by keyboard. */
export function Output({ text, label, ...code }: Props) {
  const excess = text.length - MAX_CHARACTERS;
  return (
    <pre className="output" tabIndex={0} role="group" aria-label={label}>
      <Code text={text.slice(0, MAX_CHARACTERS)} {...code} />
      {excess > 0 && `\n[${formatInteger(excess)} more characters are not shown]`}
    </pre>
  );
}

/** Like `Output`, for use inside something that scrolls. A long text is folded. */
export function Excerpt(props: Props) {
  return (
    <Fold lines={props.text.slice(0, MAX_CHARACTERS).trimEnd().split('\n')}>
      <Output {...props} />
    </Fold>
  );
}
