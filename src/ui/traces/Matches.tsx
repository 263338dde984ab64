import { matchesIn, patternOf } from '../../traces/row-text.ts';
import type { Row } from '../../traces/timeline.ts';

const MAX_SHOWN = 3;

/** Quotes what a search found in a step, where it could be folded away or far down a long text. */
export function Matches({ row, query }: { row: Row; query: string }) {
  const matches = matchesIn(row, patternOf(query), MAX_SHOWN + 1);
  if (matches.length === 0) return null;
  return (
    <ul className="matches plain-list" aria-label="Matches">
      {matches.slice(0, MAX_SHOWN).map(({ where, before, found, after }, index) => (
        <li key={index}>
          {where !== matches[index - 1]?.where && <span className="muted">Found in {where}</span>}
          <code>
            {before}
            <mark>{found}</mark>
            {after}
          </code>
        </li>
      ))}
      {matches.length > MAX_SHOWN && <li className="muted">This step has more matches.</li>}
    </ul>
  );
}
