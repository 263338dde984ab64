import type { RefObject } from 'react';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useHydrated } from '../observable.ts';
import { useSandbox } from './context.ts';

export const DRIVER_NAMES = { scripted: 'Scripted', you: 'You', live: 'Live' };

export function Toolbar({ frame }: { frame: RefObject<HTMLElement | null> }) {
  const {
    store,
    outline,
    variant,
    runId,
    mode,
    waiting,
    journal,
    playing,
    busy,
    ready,
    restoring,
    predictions,
  } = useSandbox();
  const inert = !useHydrated() || restoring;
  const canStep = !inert && waiting.for === 'step';
  const predicting = predictions.some(
    ({ guess, answer }) => guess === undefined && answer === undefined,
  );
  const interruptible =
    waiting.for !== 'prompt' && (variant.followUps.length > 0 || runId.driver === 'live');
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
        {busy && ready ? (
          <span className={interruptible ? undefined : 'late'}>
            <Button onClick={() => store.stop()}>Stop</Button>
          </span>
        ) : (
          interruptible && (
            <span>
              <Button unavailable={inert} onClick={() => store.stop()}>
                Interrupt
              </Button>
            </span>
          )
        )}
        <Button unavailable={inert} onClick={() => store.act({ type: 'reset' })}>
          Reset
        </Button>
        <Button
          unavailable={journal.checkpoints.length < 2}
          onClick={() => store.act({ type: 'back' })}
        >
          <Icon name="back" />
          Back
        </Button>
        <Button
          data-step
          primary={!predicting}
          unavailable={!canStep}
          onClick={() => store.act({ type: 'step' })}
        >
          Step
          <Icon name="step" />
        </Button>
        <Button
          unavailable={!canStep && !playing}
          onClick={() => (playing ? store.pause() : store.play())}
        >
          {playing ? 'Pause' : 'Play'}
        </Button>
        <Button
          data-wide-only
          aria-label="Full screen"
          title="Full screen"
          onClick={toggleFullScreen}
        >
          <Icon name="expand" />
        </Button>
      </div>
      {outline.variants.length > 1 && (
        <div className="toolbar-variants">
          <Segmented
            label="Variant"
            options={outline.variants.map(({ id, label }) => ({ value: id, label }))}
            value={runId.variant}
            disabled={inert}
            onChange={(variant) => store.act({ type: 'switch', variant })}
          />
        </div>
      )}
    </div>
  );
}
