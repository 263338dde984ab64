import { useState } from 'react';
import { Bars, Columns, counted, Range, Sentence } from '#figure';
import { breakEven, editsCost, LINES_PER_EDIT, writeCost } from './costs.ts';

const MOST_LINES = 400;

function verdictOn(edits: number, write: number): string {
  const ratio = (Math.max(edits, write) / Math.min(edits, write)).toFixed(1);
  if (ratio === '1.0') return 'The two cost about the same.';
  return edits < write
    ? `Edit is cheaper: Write costs ${ratio} times as much.`
    : `Write is cheaper: the Edits cost ${ratio} times as much.`;
}

export function BreakEven() {
  const [lines, setLines] = useState(200);
  const [share, setShare] = useState(5);
  const changed = Math.ceil((lines * share) / 100);
  const [edits, write] = [editsCost(changed), writeCost(lines)];
  const calls = counted(Math.ceil(changed / LINES_PER_EDIT), 'Edit');
  const verdict = verdictOn(edits, write);
  const crossing = `In a file of this size, Write wins once ${counted(breakEven(lines), 'line')} or more change.`;

  return (
    <div className="figure-parts">
      <Columns>
        <Range
          label="Size of the file"
          shown={counted(lines, 'line')}
          min={10}
          max={MOST_LINES}
          step={10}
          value={lines}
          onChange={setLines}
        />
        <Range
          label="Share that changes"
          shown={`${share}%, or ${counted(changed, 'line')}`}
          min={1}
          max={100}
          value={share}
          onChange={setShare}
        />
      </Columns>
      <Bars
        max={editsCost(MOST_LINES)}
        rows={[
          {
            label: `${calls}: the old text and the new`,
            segments: [{ tone: 'model', value: edits }],
          },
          { label: '1 Write: the whole file', segments: [{ tone: 'model', value: write }] },
        ]}
      />
      <Sentence text={`${verdict} ${crossing}`} />
    </div>
  );
}
