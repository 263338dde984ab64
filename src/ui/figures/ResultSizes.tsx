import { resultText } from '../../agent/result.ts';
import type { FinishedCall } from '../../course/example.ts';
import { estimateTokens } from '../../models/cost/tokens.ts';
import { Bars, type BarRow } from './Bars.tsx';
import { CallBlock, ResultBlock } from './Block.tsx';
import { Choices } from './Frames.tsx';
import { Column, Columns } from './layout.tsx';

interface Props {
  label: string;
  ways: { option: string; call: FinishedCall; says: string }[];
  /** One more bar, for some calls that are not among the choices. */
  yardstick?: { label: string; calls: FinishedCall[] };
}

const barOf = (label: string, calls: FinishedCall[]): BarRow => ({
  label,
  segments: calls.map(({ result }) => ({
    tone: 'result',
    value: estimateTokens(resultText(result)),
  })),
});

/** Several ways to ask for one thing, with the size of each result drawn to scale. */
export function ResultSizes({ label, ways, yardstick }: Props) {
  const frames = ways.map(({ option, call, says }) => {
    const rows = ways.map((way): BarRow => ({
      ...barOf(way.option, [way.call]),
      state: way.call === call ? 'current' : undefined,
    }));
    if (yardstick) rows.push(barOf(yardstick.label, yardstick.calls));
    const view = (
      <Columns>
        <Column>
          <CallBlock call={call} />
          <ResultBlock result={call.result} maxLines={4} />
        </Column>
        <Column title="What the result adds to the context">
          <Bars rows={rows} />
        </Column>
      </Columns>
    );
    return { option, says, view };
  });
  return <Choices label={label} frames={frames} />;
}
