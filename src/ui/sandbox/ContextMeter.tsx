import { COMPACT_AT } from '../../agent/compaction.ts';
import { CONTEXT_WINDOW, type ContextSize, type Meter } from '../../models/cost/meter.ts';
import { REFERENCE_MODEL } from '../../models/cost/prices.ts';
import { counted } from '../../text/counted.ts';
import { live } from '../live/account.ts';
import { explainCharge, formatCharge } from '../live/describe-charge.ts';
import { useObserved } from '../observable.ts';
import { dollars, formatInteger, percent } from '../text/numbers.ts';
import { useSandbox } from './context.ts';
import './meter.css';

const PARTS: [part: keyof ContextSize, label: string, tone: string][] = [
  ['system', 'System prompt', 'setup'],
  ['tools', 'Tool list', 'setup'],
  ['summary', 'Summary', 'summary'],
  ['user', 'Your messages', 'you'],
  ['model', 'The model’s responses', 'model'],
  ['results', 'Tool results', 'result'],
];

/** A bar that is filled to `share`, from 0 to 1, with the parts of the context in proportion. */
function Bar({ context, share }: { context: ContextSize; share: number }) {
  return (
    <span className="meter-bar" aria-hidden="true">
      <span style={{ width: `${100 * Math.min(share, 1)}%` }}>
        {PARTS.map(([part, , tone]) => (
          <span key={part} data-tone={tone} style={{ flexGrow: context[part] }} />
        ))}
      </span>
    </span>
  );
}

function sourceOfTotals({ measured, discarded, charge }: Meter, isLocal: boolean): string {
  if (!measured && !isLocal)
    return `Estimated at four characters a token, and priced as ${REFERENCE_MODEL} without caching.`;
  const failed =
    discarded > 0
      ? `They include ${counted(discarded, 'request')} that failed or that you stopped.`
      : '';
  return `Totals come from the usage that ${isLocal ? 'the server' : 'the API'} reported for this run. ${failed} ${explainCharge(charge)}`;
}

/** How much of the context window is in use, to scale. It opens to show what fills it. */
export function ContextMeter() {
  const { meter, runId, variant } = useSandbox();
  const { account, model } = useObserved(live);
  const reported = runId.driver === 'live' ? model?.contextWindow : undefined;
  const capacity = variant.contextWindow ?? reported ?? CONTEXT_WINDOW;
  const whose = variant.contextWindow
    ? 'this exercise’s'
    : reported
      ? 'this model’s'
      : 'an assumed';
  const compacts = runId.driver === 'live' || variant.contextWindow !== undefined;
  const { context, requests, discarded, charge, measured } = meter;
  const sent = requests.length + discarded;
  const isLocal = sent > 0 ? meter.allLocal : runId.driver === 'live' && account?.local === true;
  const cost = measured ? formatCharge(charge) : `≈ ${dollars(charge.dollars)}`;
  const about = measured && !meter.estimated ? '' : '≈ ';
  const { tokens: size, exact } = meter.fillOf();
  const parts = PARTS.filter(([part]) => part !== 'summary' || context.summary > 0);
  return (
    <details className="meter">
      <summary>
        <span className="muted">Context</span>
        <Bar context={context} share={size / capacity} />
        <span>
          {exact ? '' : '≈ '}
          {formatInteger(size)} of {formatInteger(capacity)} tokens
        </span>{' '}
        <span className="muted">
          {counted(sent, 'request')} · {isLocal ? 'on this computer' : cost}
        </span>
      </summary>
      <div className="panel stack">
        <p>
          The conversation fills {percent(size / capacity)} of {whose} window of{' '}
          {formatInteger(capacity)} tokens
          {compacts && `, and is compacted at ${percent(COMPACT_AT)}`}. Here is that part, enlarged:
        </p>
        <Bar context={context} share={1} />
        <table className="data-table">
          <tbody>
            {parts.map(([part, label, tone]) => (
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
        <p className="muted">{sourceOfTotals(meter, isLocal)}</p>
      </div>
    </details>
  );
}
