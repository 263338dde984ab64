import type { ReactNode } from 'react';
import { hostOf, type Account, type Caps } from '../../models/anthropic/options.ts';
import { useObserved } from '../observable.ts';
import { dollars, formatInteger } from '../text/numbers.ts';
import { disconnect, live } from './account.ts';
import { ConnectPanel } from './ConnectPanel.tsx';
import { explainCharge, formatCharge } from './describe-charge.ts';
import { ToolsWarning } from './ToolsWarning.tsx';

const CAPS: [keyof Caps, string, number][] = [
  ['dollars', 'Spending cap, in dollars', 0.01],
  ['requests', 'Turn cap, in requests', 1],
  ['tokens', 'Token cap, if the price is unknown', 1],
];

interface Props {
  /** What the model drives, such as "the same loop". */
  drives: string;
  /** More settings, which are shown once a model is connected. */
  children?: ReactNode;
}

/** Asks for a connection, and then shows the model, what has been spent and the caps. */
export default function AccountPanel({ drives, children }: Props) {
  const { account } = useObserved(live);
  return (
    <section className="panel stack" aria-label="Live mode">
      {account ? (
        <>
          <ModelChoice account={account} />
          <Used account={account} />
          <CapFields account={account} />
          {children}
        </>
      ) : (
        <ConnectPanel drives={drives} />
      )}
    </section>
  );
}

function ModelChoice({ account }: { account: Account }) {
  const { models, model } = useObserved(live);
  return (
    <>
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
        <button className="button" onClick={disconnect}>
          {account.local ? 'Disconnect' : 'Forget key'}
        </button>
      </div>
      {account.local && model && <ToolsWarning key={model.id} account={account} model={model.id} />}
    </>
  );
}

function Used({ account }: { account: Account }) {
  const { caps, spent } = useObserved(live);
  const requests = `Used on this page: ${spent.requests} of ${caps.requests} requests`;
  if (account.local) {
    return (
      <p className="muted">
        {requests}. They go to {hostOf(account)}, on this computer, without any images.
      </p>
    );
  }
  return (
    <>
      <p className="muted">
        {requests}, {formatCharge(spent)} of {dollars(caps.dollars)}
        {spent.tokens > 0 && `, and ${formatInteger(spent.tokens)} tokens at an unknown price`}.
        Files that the model reads, and all that its commands print, are sent to {hostOf(account)}.
      </p>
      {spent.caveats.length > 0 && <p className="muted">{explainCharge(spent)}</p>}
    </>
  );
}

function CapFields({ account }: { account: Account }) {
  const { caps } = useObserved(live);
  const fields = CAPS.filter(([cap]) => !account.local || cap === 'requests');
  return (
    <details>
      <summary>Caps</summary>
      <div className="stack">
        {fields.map(([cap, label, step]) => (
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
  );
}
