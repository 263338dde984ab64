import { useState } from 'react';
import { sizeOf, type ContextSize } from '../../models/cost/meter.ts';
import { REFERENCE_MODEL } from '../../models/cost/prices.ts';
import { describeFailure } from '../../storage/failure.ts';
import { counted } from '../../text/counted.ts';
import { loadCode } from '../load-failure.ts';
import { dollars, formatInteger } from '../text/numbers.ts';
import { siteUrl } from '../url.ts';
import { currentCall, useSandbox } from './context.ts';

const PARTS: [keyof ContextSize, string, string][] = [
  ['system', 'System prompt', 'shell'],
  ['tools', 'Tool definitions', 'custom'],
  ['user', 'Your messages', 'web'],
  ['model', 'The model’s responses', 'search'],
  ['results', 'Tool results', 'mcp'],
];
const MAX_CHIPS = 12;

export function Footer() {
  return (
    <div className="sandbox-footer">
      <CallStrip />
      <div className="button-row">
        <ContextMeter />
        <SaveRun />
      </div>
    </div>
  );
}

function CallStrip() {
  const sandbox = useSandbox();
  const calls = sandbox.rows.filter((row) => row.kind === 'call').filter(({ agent }) => !agent);
  const current = currentCall(sandbox);
  if (calls.length === 0) return <span className="muted">No calls yet</span>;
  return (
    <ol className="strip" aria-label="Calls">
      {calls.length > MAX_CHIPS && <li className="muted">{calls.length - MAX_CHIPS} earlier</li>}
      {calls.slice(-MAX_CHIPS).map(({ call, category }) => (
        <li key={call.id}>
          <button
            className="chip"
            data-tone={category}
            aria-current={call === current?.call}
            onClick={() => sandbox.store.select(call.id)}
          >
            {call.name.replace(/^mcp__.*__/, '')}
          </button>
        </li>
      ))}
    </ol>
  );
}

function ContextMeter() {
  const { meter } = useSandbox();
  const { context, requests, measured } = meter;
  const about = measured ? '' : '≈ ';
  const last = requests.findLast(({ agent }) => !agent);
  const size = measured && last ? last.input + last.output : sizeOf(context);
  return (
    <details className="meter">
      <summary>
        <span className="muted">Context</span>
        <span className="meter-bar" aria-hidden="true">
          {PARTS.map(([part, , tone]) => (
            <span key={part} data-tone={tone} style={{ flexGrow: context[part] }} />
          ))}
        </span>
        {about}
        {formatInteger(size)} tokens · {counted(requests.length, 'request')} · {about}
        {dollars(meter.dollars)}
      </summary>
      <div className="panel stack">
        <table className="data-table">
          <tbody>
            {PARTS.map(([part, label, tone]) => (
              <tr key={part}>
                <td>
                  <span className="swatch" data-tone={tone} /> {label}
                </td>
                <td>≈ {formatInteger(context[part])}</td>
              </tr>
            ))}
            <tr>
              <td>Input, over all requests</td>
              <td>
                {about}
                {formatInteger(meter.input)}
              </td>
            </tr>
            <tr>
              <td>Output, over all requests</td>
              <td>
                {about}
                {formatInteger(meter.output)}
              </td>
            </tr>
          </tbody>
        </table>
        <p className="muted">
          {measured
            ? 'Totals and cost come from the usage that the API reported.'
            : `Estimated at four characters a token, and priced as ${REFERENCE_MODEL} without caching.`}
        </p>
      </div>
    </details>
  );
}

function SaveRun() {
  const { outline, runId, root, journal, meter, store } = useSandbox();
  const [saved, setSaved] = useState<{ id: string; last: unknown }>();
  if (meter.requests.length === 0) return null;
  const last = journal.events.at(-1);
  const trace = { title: outline.title, driver: runId.driver, root, events: journal.events };
  const traces = () => loadCode('traces', import('../traces/saved.ts'));
  const save = async () => setSaved({ id: await (await traces()).saveRun(trace), last });
  const exportRun = async () => (await traces()).exportRun(trace);
  const report = (outcome: string) => (error: unknown) =>
    store.set({ problem: `${outcome} ${describeFailure(error)}`, retry: undefined });

  return (
    <>
      {saved && saved.last === last ? (
        <a href={siteUrl(`/traces/?saved=${saved.id}`)}>Open in Traces</a>
      ) : (
        <button
          className="link-button"
          onClick={() => save().catch(report('The run was not added to Traces.'))}
        >
          Save run
        </button>
      )}
      <button
        className="link-button"
        onClick={() => exportRun().catch(report('The run was not exported.'))}
      >
        Export
      </button>
    </>
  );
}
