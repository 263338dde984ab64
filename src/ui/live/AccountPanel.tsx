import type { ReactNode } from 'react';
import type { Caps } from '../../models/anthropic/options.ts';
import { useObserved } from '../observable.ts';
import { dollars, formatInteger } from '../text/numbers.ts';
import { forgetKey, live } from './account.ts';
import { explainCharge, formatCharge } from './describe-charge.ts';
import { KeyForm } from './KeyForm.tsx';

const CAPS: [keyof Caps, string, number][] = [
  ['dollars', 'Spending cap, in dollars', 0.01],
  ['requests', 'Turn cap, in requests', 1],
  ['tokens', 'Token cap, if the price is unknown', 1],
];

interface Props {
  /** What the model drives, such as "the same loop". */
  drives: string;
  /** More settings, which are shown once a key is connected. */
  children?: ReactNode;
}

/** Asks for a key, and then shows the model, what has been spent and the caps. */
export default function AccountPanel({ drives, children }: Props) {
  const { account, models, model, caps, spent } = useObserved(live);
  if (!account) {
    return (
      <section className="panel stack" aria-label="Live mode">
        <p>
          A real model drives {drives}, at your expense.{' '}
          <strong>
            Every file that it reads is sent to the API, as is all that its commands print.
          </strong>
        </p>
        <KeyForm />
      </section>
    );
  }
  return (
    <section className="panel stack" aria-label="Live mode">
      <div className="button-row spread">
        <select
          className="field snug"
          aria-label="Model"
          value={model?.id}
          onChange={({ target }) =>
            live.set({ model: models.find(({ id }) => id === target.value) })
          }
        >
          {models.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button className="button" onClick={forgetKey}>
          Forget key
        </button>
      </div>
      <p className="muted">
        Used on this page: {spent.requests} of {caps.requests} requests, {formatCharge(spent)} of{' '}
        {dollars(caps.dollars)}
        {spent.tokens > 0 && `, and ${formatInteger(spent.tokens)} tokens at an unknown price`}.
        Files that the model reads, and all that its commands print, are sent to the API.
      </p>
      {spent.caveats.length > 0 && <p className="muted">{explainCharge(spent)}</p>}
      <details>
        <summary>Caps</summary>
        <div className="stack">
          {CAPS.map(([cap, label, step]) => (
            <label key={cap}>
              {label}
              <input
                className="field"
                type="number"
                min={0}
                step={step}
                defaultValue={caps[cap]}
                onChange={({ target }) =>
                  live.set({ caps: { ...caps, [cap]: target.valueAsNumber || 0 } })
                }
              />
            </label>
          ))}
        </div>
      </details>
      {children}
    </section>
  );
}
