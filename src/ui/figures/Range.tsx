import type { ComponentProps } from 'react';
import { useHydrated } from '../observable.ts';

type Props = Pick<ComponentProps<'input'>, 'min' | 'max' | 'step' | 'value'> & {
  label: string;
  /** The value in words, with its unit. */
  shown: string;
  onChange(value: number): void;
};

/** A slider for a figure that computes in the browser, and so has to be hydrated. */
export function Range({ label, shown, onChange, ...range }: Props) {
  const hydrated = useHydrated();
  return (
    <div className="figure-slider">
      <span>{label}</span>
      <span>{shown}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={shown}
        autoComplete="off"
        disabled={!hydrated}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...range}
      />
    </div>
  );
}
