import { useState } from 'react';
import { describeFailure } from '../../storage/failure.ts';
import { onDemand } from '../controls/on-demand.tsx';
import { CopyLink } from '../links/CopyLink.tsx';
import { loadCode } from '../load-failure.ts';
import { siteUrl } from '../url.ts';
import { currentCall, useSandbox } from './context.ts';
import { ContextMeter } from './ContextMeter.tsx';

const LinkDialog = onDemand(() => import('../links/SandboxLinkDialog.tsx'));

const MAX_CHIPS = 12;

export function Footer() {
  return (
    <div className="sandbox-footer">
      <CallStrip />
      <div className="button-row">
        <ContextMeter />
        <SaveRun />
        <CopyLink className="link-button" dialog={(close) => <LinkDialog onClose={close} />} />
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

function SaveRun() {
  const { outline, runId, root, journal, meter, store } = useSandbox();
  const [saved, setSaved] = useState<{ id: string; last: unknown }>();
  if (meter.requests.length + meter.discarded === 0) return null;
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
