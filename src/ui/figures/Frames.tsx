// Most figures have only a few states, so the build draws them all, as frames. These controls are
// never hydrated: switch-frames.ts shows whichever frame the reader picks.
import { useId, type ReactNode } from 'react';
import { Prose } from '../text/Prose.tsx';

export interface Frame {
  /** The sentence that says what this frame shows. Backticks mark code. */
  says: string;
  view: ReactNode;
}

interface ControlProps {
  label: string;
  frames: (Frame & { option: string })[];
  /** The position of the frame that shows first. */
  start?: number;
}

/** Shows one of its items. With `steady`, it is as tall as the tallest, so nothing below it moves. */
function Deck(props: { items: ReactNode[]; start?: number; steady?: boolean }) {
  const { items, start = 0, steady } = props;
  return (
    <div className="deck" data-steady={steady}>
      {items.map((item, index) => (
        <div key={index} data-current={index === start ? '' : undefined}>
          {item}
        </div>
      ))}
    </div>
  );
}

function Sentences({ frames, ...deck }: { frames: Frame[]; start?: number; steady?: boolean }) {
  const items = frames.map(({ says }) => <Prose text={says} />);
  return (
    <div className="figure-says">
      <Deck items={items} {...deck} />
      <p className="sr-only" role="status" />
    </div>
  );
}

const viewsOf = (frames: Frame[]) => frames.map(({ view }) => view);

/** Frames that follow one another, with Back and Next. */
export function Stepper({ frames }: { frames: Frame[] }) {
  return (
    <div className="figure-parts" data-frames>
      <Deck items={viewsOf(frames)} steady />
      <div className="figure-stepper">
        <div className="button-row">
          <button className="button" data-move="-1" aria-disabled="true">
            Back
          </button>
          <button className="button primary" data-move="1">
            Next
          </button>
          <Deck items={frames.map((_, index) => `${index + 1} of ${frames.length}`)} steady />
        </div>
        <Sentences frames={frames} steady />
      </div>
    </div>
  );
}

/** Alternatives, with a radio button for each. */
export function Choices({ label, frames, start = 0 }: ControlProps) {
  const name = useId();
  return (
    <div className="figure-parts" data-frames>
      <fieldset className="figure-choices">
        <legend>
          <Prose text={label} />
        </legend>
        {frames.map(({ option }, index) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={index}
              defaultChecked={index === start}
              autoComplete="off"
            />
            <Prose text={option} />
          </label>
        ))}
      </fieldset>
      <Deck items={viewsOf(frames)} start={start} />
      <Sentences frames={frames} start={start} />
    </div>
  );
}

/** Frames along a scale, with a slider. */
export function Slider({ label, frames, start = 0 }: ControlProps) {
  const options = frames.map(({ option }) => option);
  return (
    <div className="figure-parts" data-frames>
      <div className="figure-slider">
        <span>{label}</span>
        <Deck items={options} start={start} steady />
        <input
          type="range"
          aria-label={label}
          aria-valuetext={options[start]}
          max={frames.length - 1}
          defaultValue={start}
          autoComplete="off"
        />
      </div>
      <Deck items={viewsOf(frames)} start={start} steady />
      <Sentences frames={frames} start={start} steady />
    </div>
  );
}
