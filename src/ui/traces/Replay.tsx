import { useEffect, useMemo, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { useObserved } from '../observable.ts';
import { formatInteger } from '../text/numbers.ts';
import { filterRows, onlyNarrows, type Filter } from './filter.ts';
import { FilterBar } from './FilterBar.tsx';
import { place } from './place.ts';
import { RowList } from './RowList.tsx';
import { StepDetail } from './StepDetail.tsx';
import { traces, type OpenTrace } from './store.ts';
import type { Search } from './use-search.ts';

const STEP_MS = 900;
const SPEEDS = [0.5, 1, 2, 4, 8];

export function Replay({ trace, search }: { trace: OpenTrace; search?: Search }) {
  const { rows, census } = trace;
  const { library } = useObserved(traces);
  const { step, filter, speed } = useObserved(place);
  const matches = search?.result?.matches;
  const shown = useMemo(() => filterRows(rows, filter, matches), [rows, filter, matches]);
  const [playing, setPlaying] = useState(false);

  // The filter may hide the chosen row. The cursor then moves to the next row that is shown, or
  // else to the last.
  const next = shown.findIndex((index) => index >= step);
  const position = next === -1 ? shown.length - 1 : next;
  const current = shown[position];
  const following = shown[position + 1];
  // Play ends at the last row, and stays ended if the learner then goes back.
  if (playing && following === undefined) setPlaying(false);

  useEffect(() => {
    if (!playing || following === undefined) return undefined;
    const timer = setTimeout(() => place.set({ step: following }), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, following, speed]);

  function choose(index = step) {
    setPlaying(false);
    place.set({ step: index });
  }
  const goTo = (to: number) => choose(shown[to]);

  function changeFilter(change: Partial<Filter>) {
    const changed = { ...filter, ...change };
    // The row in view stays in view when more rows appear. The cursor is not moved for good while
    // rows disappear, or each letter of a search would carry it further from where it began.
    choose(onlyNarrows(filter, changed) ? step : current);
    place.set({ filter: changed });
  }

  return (
    <>
      <div className="replay-bar button-row">
        <Button unavailable={position <= 0} onClick={() => goTo(position - 1)}>
          <Icon name="back" />
          Back
        </Button>
        <Button primary unavailable={following === undefined} onClick={() => goTo(position + 1)}>
          Step
          <Icon name="step" />
        </Button>
        <Button unavailable={following === undefined} onClick={() => setPlaying(!playing)}>
          {playing ? 'Pause' : 'Play'}
        </Button>
        <select
          className="field snug"
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => place.set({ speed: Number(target.value) })}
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
      <FilterBar
        filter={filter}
        tools={Object.keys(census.toolCalls)}
        search={search}
        onChange={changeFilter}
      />
      <div className="replay-panes">
        <RowList
          trace={trace}
          shown={shown}
          position={position}
          isSearching={search?.isRunning}
          onChoose={choose}
        />
        <StepDetail trace={trace} index={current} />
      </div>
    </>
  );
}
