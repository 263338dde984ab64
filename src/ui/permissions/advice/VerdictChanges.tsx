import type { VerdictChange } from '../../../permissions/advice/warning.ts';
import { Pill } from '../../controls/Pill.tsx';

interface Props {
  /** The changes to the learner's own list of calls. */
  own: VerdictChange[];
  examples?: VerdictChange[];
}

export function VerdictChanges({ own, examples = [] }: Props) {
  const others = examples.filter(({ call }) => !own.some((change) => change.call === call));
  if (own.length + others.length === 0) return null;
  return (
    <ul className="verdict-changes" aria-label="Verdicts that this changes">
      {[...own, ...others].map((change, index) => (
        <li key={index}>
          <code>{change.call}</code>
          <span>
            <Pill tone={change.before} /> becomes <Pill tone={change.after} />
          </span>
          {own.includes(change) && <span className="muted">in your list</span>}
        </li>
      ))}
    </ul>
  );
}
