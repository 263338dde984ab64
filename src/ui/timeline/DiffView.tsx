import type { FileDiff } from '../../agent/diff.ts';
import { counted } from '../../text/counted.ts';
import { useHighlightedLines } from '../text/Code.tsx';
import { Fold } from '../text/Fold.tsx';
import { languageOfPath } from '../text/languages.ts';

const MARKS = { added: '+', removed: '−', kept: ' ' };
const MAX_LINES = 400;

export function DiffView({ diff }: { diff: FileDiff }) {
  const lines = diff.hunks.flatMap((hunk, index) =>
    hunk.map((line, at) => ({ ...line, gap: index > 0 && at === 0 })),
  );
  const shown = lines.slice(0, MAX_LINES);
  const texts = shown.map(({ text }) => text);
  const code = useHighlightedLines(texts.join('\n'), languageOfPath(diff.path));
  if (lines.length === 0) return <p className="card-line muted">An empty file.</p>;
  return (
    <Fold lines={texts}>
      <pre className="output diff" tabIndex={0} role="group" aria-label="The change">
        {shown.map(({ change, number, gap }, index) => (
          <span key={index} data-change={change} data-gap={gap || undefined}>
            <span className="diff-number">{number}</span>
            {MARKS[change]}
            {code[index]}
          </span>
        ))}
        {lines.length > MAX_LINES && (
          <span>… and {counted(lines.length - MAX_LINES, 'more line')}</span>
        )}
      </pre>
    </Fold>
  );
}
