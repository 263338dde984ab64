import type { RefObject } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useInert, useSandbox } from './context.ts';
import { DRIVER_NAMES } from './driver-names.ts';
import { StepButtons, StopButton } from './StepButtons.tsx';

/** About how many characters of labels fit on one row of a phone. */
const MAX_ROW_LENGTH = 36;

export function Toolbar({ frame }: { frame: RefObject<HTMLElement | null> }) {
  const { store, outline, variant, runId, mode } = useSandbox();
  const inert = useInert();
  const toggleFullScreen = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : frame.current?.requestFullscreen?.());

  return (
    <div className="toolbar">
      <div className="button-row">
        <strong className="toolbar-title">{outline.title}</strong>
        <Segmented
          label="Who is the model"
          options={variant.drivers.map((value) => ({ value, label: DRIVER_NAMES[value] }))}
          value={runId.driver}
          disabled={inert}
          onChange={(driver) => store.act({ type: 'switch', driver })}
        />
      </div>
      <div className="button-row">
        {outline.modeSwitch && (
          <ModeSelect
            mode={mode}
            disabled={inert}
            onChange={(mode) => store.act({ type: 'mode', mode })}
          />
        )}
        <div className="side-by-side-only">
          <StopButton />
        </div>
        <Button unavailable={inert} onClick={() => store.act({ type: 'reset' })}>
          Reset
        </Button>
        <div className="side-by-side-only">
          <StepButtons />
          <Button aria-label="Full screen" title="Full screen" onClick={toggleFullScreen}>
            <Icon name="expand" />
          </Button>
        </div>
      </div>
      {outline.variants.length > 1 && <Variants />}
    </div>
  );
}

/** Variants that would take several rows of a phone become a menu there. */
function Variants() {
  const { store, outline, runId } = useSandbox();
  const inert = useInert();
  const options = outline.variants.map(({ id, label }) => ({ value: id, label }));
  const choose = (variant: string) => store.act({ type: 'switch', variant });
  const isLong = options.map(({ label }) => label).join('').length > MAX_ROW_LENGTH;
  return (
    <div className="toolbar-variants">
      <div className={isLong ? 'side-by-side-only' : undefined}>
        <Segmented
          label="Variant"
          options={options}
          value={runId.variant}
          disabled={inert}
          onChange={choose}
        />
      </div>
      {isLong && (
        <div className="one-column-only variant-menu">
          <span className="muted">
            Part {options.findIndex(({ value }) => value === runId.variant) + 1} of {options.length}
          </span>
          <select
            className="field"
            aria-label="Variant"
            value={runId.variant}
            disabled={inert}
            onChange={({ target }) => choose(target.value)}
          >
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </div>
      )}
    </div>
  );
}
