import { useState } from 'react';
import { MEASURES, type Measure } from '../../course/exercise/exercise.ts';
import type { RunSummary } from '../../course/grading/summary.ts';
import { costsOf, sumOf } from '../../models/cost/conversation-cost.ts';
import { REFERENCE_MODEL } from '../../models/cost/prices.ts';
import { runKey } from '../../runtime/protocol.ts';
import { LineChart } from '../charts/LineChart.tsx';
import { PriceSelect } from '../controls/PriceSelect.tsx';
import { dollars, formatInteger } from '../text/numbers.ts';
import { useSandbox } from './context.ts';
import { DRIVER_NAMES } from './driver-names.ts';
import './comparison.css';

const HEADINGS: Record<Measure, string> = {
  calls: 'Calls',
  requests: 'Requests',
  input: 'Input',
  output: 'Output',
  context: 'Final context',
  cost: 'Cost',
};

/** The chart of each request's input explains these columns, and would distract from the others. */
const FOLLOW_FROM_INPUT: Measure[] = ['input', 'context', 'cost'];

function totalsOf(run: RunSummary, model: string, caching: boolean): Record<Measure, string> {
  const { requests, calls, measured, context } = run;
  const costs = costsOf(model, requests, caching);
  const about = measured ? '' : '≈ ';
  return {
    calls: formatInteger(calls.length),
    requests: formatInteger(requests.length),
    input: about + formatInteger(sumOf(requests.map(({ input }) => input))),
    output: about + formatInteger(sumOf(requests.map(({ output }) => output))),
    context: `≈ ${formatInteger(context)}`,
    cost: costs ? `≈ ${dollars(sumOf(costs))}` : dollars(undefined),
  };
}

/** The learner's runs of an exercise, side by side. */
export default function Comparison() {
  const { outline, runs } = useSandbox();
  const [model, setModel] = useState(REFERENCE_MODEL);
  const [caching, setCaching] = useState(false);
  const measures = Array.isArray(outline.compare) ? outline.compare : MEASURES;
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
        {measures.includes('cost') && (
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
        )}
      </div>
      <table className="data-table comparison-table" aria-label="Totals">
        <thead>
          <tr>
            <th>Run</th>
            {measures.map((measure) => (
              <th key={measure}>{HEADINGS[measure]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {started.map((run) => {
            const totals = totalsOf(run, model, caching);
            return (
              <tr key={runKey(run)}>
                <td>
                  {labelOf(run)} {!run.stopped && <span className="muted">so far</span>}
                  <ol className="strip">
                    {run.calls.map(({ name, category }, index) => (
                      <li className="chip" data-tone={category} key={index}>
                        {name.replace(/^mcp__.*__/, '')}
                      </li>
                    ))}
                  </ol>
                </td>
                {measures.map((measure) => (
                  <td key={measure} data-heading={HEADINGS[measure]}>
                    {totals[measure]}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {measures.some((measure) => FOLLOW_FROM_INPUT.includes(measure)) && (
        <LineChart
          caption="Input tokens in each request, leaving out those of any subagent"
          unit="Request"
          format={formatInteger}
          series={started.map((run) => ({
            label: labelOf(run),
            values: run.requests.filter(({ agent }) => !agent).map(({ input }) => input),
          }))}
        />
      )}
    </section>
  );
}
