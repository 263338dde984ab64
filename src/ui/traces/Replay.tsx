import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { useObserved } from '../observable.ts';
import { formatInteger } from '../text/numbers.ts';
import { filterRows } from './filter.ts';
import { RowList } from './RowList.tsx';
import { StepDetail } from './StepDetail.tsx';
import { traces, type OpenTrace } from './store.ts';

export interface Selection {
  label: string;
  ids: ReadonlySet<string>;
}

interface Props {
  trace: OpenTrace;
  selection?: Selection;
  onClearSelection(): void;
}

const STEP_MS = 900;
const SPEEDS = [0.5, 1, 2, 4, 8];

export function Replay({ trace, selection, onClearSelection }: Props) {
  const { rows, census } = trace;
  const { library } = useObserved(traces);
  const [filter, setFilter] = useState({ search: '', tool: '', errorsOnly: false });
  const settled = useDeferredValue(filter);
  const shown = useMemo(
    () => filterRows(rows, { ...settled, ids: selection?.ids }),
    [rows, settled, selection],
  );
  const [step, setStep] = useState(() =>
    Math.max(0, (Number(new URLSearchParams(location.search).get('step')) || 1) - 1),
  );
  const [speed, setSpeed] = useState(1);
  const [started, setStarted] = useState(false);

  // The filter may hide the current row. The cursor then moves to the next row that is shown, or
  // else to the last.
  const next = shown.findIndex((index) => index >= step);
  const position = next === -1 ? shown.length - 1 : next;
  const current = shown[position];
  const following = shown[position + 1];
  const playing = started && following !== undefined;
  const goTo = (to: number) => setStep(shown[to] ?? step);

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setStep(following), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, following, speed]);

  return (
    <>
      <div className="replay-bar button-row">
        <Button unavailable={position <= 0} onClick={() => (setStarted(false), goTo(position - 1))}>
          <Icon name="back" />
          Back
        </Button>
        <Button primary unavailable={following === undefined} onClick={() => goTo(position + 1)}>
          Step
          <Icon name="step" />
        </Button>
        <Button unavailable={following === undefined} onClick={() => setStarted(!playing)}>
          {playing ? 'Pause' : 'Play'}
        </Button>
        <select
          className="field snug"
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {SPEEDS.map((value) => (
            <option key={value} value={value}>
              {value}×
            </option>
          ))}
        </select>
        <input
          type="range"
          aria-label="Position"
          min={1}
          max={Math.max(1, shown.length)}
          value={position + 1}
          onChange={({ target }) => goTo(target.valueAsNumber - 1)}
        />
        <span className="muted" role="status">
          Step {formatInteger(position + 1)} of {formatInteger(shown.length)}
        </span>
        {library && (
          <a href={`?trace=${library.id}&step=${(current ?? 0) + 1}`}>Link to this step</a>
        )}
      </div>
      <div className="replay-bar button-row">
        <input
          className="field snug"
          type="search"
          aria-label="Search"
          placeholder="Search how each step begins"
          value={filter.search}
          onChange={({ target }) => setFilter({ ...filter, search: target.value })}
        />
        <select
          className="field snug"
          aria-label="Tool"
          value={filter.tool}
          onChange={({ target }) => setFilter({ ...filter, tool: target.value })}
        >
          <option value="">Every tool</option>
          {Object.keys(census.toolCalls).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <label className="check">
          <input
            type="checkbox"
            checked={filter.errorsOnly}
            onChange={({ target }) => setFilter({ ...filter, errorsOnly: target.checked })}
          />{' '}
          Errors only
        </label>
        {selection && (
          <Button onClick={onClearSelection}>
            Only: {selection.label} <Icon name="deny" />
            <span className="sr-only">. Show everything</span>
          </Button>
        )}
      </div>
      <div className="replay-panes">
        <RowList trace={trace} shown={shown} position={position} onChoose={setStep} />
        <StepDetail trace={trace} index={current} />
      </div>
    </>
  );
}
