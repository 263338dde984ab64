import { useState } from 'react';
import type { RunSummary } from '../../course/grading/summary.ts';
import { costsOf, sumOf } from '../../models/cost/conversation-cost.ts';
import { REFERENCE_MODEL } from '../../models/cost/prices.ts';
import { runKey } from '../../runtime/protocol.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { PriceSelect } from '../controls/PriceSelect.tsx';
import { dollars, formatInteger } from '../text/numbers.ts';
import { useSandbox } from './context.ts';
import { DRIVER_NAMES } from './Toolbar.tsx';

/** The learner's runs of an exercise, side by side. */
export default function Comparison() {
  const { outline, runs } = useSandbox();
  const [model, setModel] = useState(REFERENCE_MODEL);
  const [caching, setCaching] = useState(false);
  const started = runs.filter(({ requests }) => requests.length > 0);
  const labelOf = ({ variant, driver }: RunSummary) =>
    `${outline.variants.find(({ id }) => id === variant)?.label}${driver === 'scripted' ? '' : ` (${DRIVER_NAMES[driver]})`}`;

  return (
    <section
      className="frame padded stack comparison"
      aria-label={`${outline.title}: your runs, compared`}
    >
      <div className="button-row spread">
        <strong>Your runs, compared</strong>
        <div className="button-row">
          <PriceSelect model={model} onChange={setModel} />
          <label className="check">
            <input
              type="checkbox"
              checked={caching}
              onChange={({ target }) => setCaching(target.checked)}
            />{' '}
            Caching
          </label>
        </div>
      </div>
      <div className="scroller" tabIndex={0} role="group" aria-label="Totals">
        <table className="data-table">
          <thead>
            <tr>
              {['Run', 'Calls', 'Requests', 'Input', 'Output', 'Final context', 'Cost'].map(
                (name) => (
                  <th key={name}>{name}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {started.map((run) => {
              const { requests, calls, measured, stopped, context } = run;
              const costs = costsOf(model, requests, caching);
              const about = measured ? '' : '≈ ';
              return (
                <tr key={runKey(run)}>
                  <td>
                    {labelOf(run)} {!stopped && <span className="muted">so far</span>}
                    <ol className="strip">
                      {calls.map(({ name, category }, index) => (
                        <li className="chip" data-tone={category} key={index}>
                          {name.replace(/^mcp__.*__/, '')}
                        </li>
                      ))}
                    </ol>
                  </td>
                  <td>{calls.length}</td>
                  <td>{requests.length}</td>
                  <td>
                    {about}
                    {formatInteger(sumOf(requests.map(({ input }) => input)))}
                  </td>
                  <td>
                    {about}
                    {formatInteger(sumOf(requests.map(({ output }) => output)))}
                  </td>
                  <td>≈ {formatInteger(context)}</td>
                  <td>{costs ? `≈ ${dollars(sumOf(costs))}` : dollars(undefined)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <LineChart
        caption="Input tokens in each of the main agent’s requests"
        unit="Request"
        format={formatInteger}
        series={started.map((run) => ({
          label: labelOf(run),
          values: run.requests.filter(({ agent }) => !agent).map(({ input }) => input),
        }))}
      />
    </section>
  );
}
