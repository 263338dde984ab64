import { useState } from 'react';
import { API_URL, NEEDS_WORKSPACE } from '../../models/anthropic/options.ts';
import { useObserved } from '../observable.ts';
import { connect } from './connect.ts';
import { ConnectRow } from './ConnectRow.tsx';
import { lastAddress } from './last-address.ts';
import { useRequest } from './use-request.ts';

export function KeyForm() {
  const request = useRequest();
  const remembered = useObserved(lastAddress).api;
  const [typed, setTyped] = useState<string>();
  const address = typed ?? remembered;
  const baseUrl = address.trim() || API_URL;
  const host = URL.parse(baseUrl)?.host;

  // Once it has been asked for, the field stays in view through further attempts.
  const [asksForWorkspace, setAsksForWorkspace] = useState(false);
  if (request.problem === NEEDS_WORKSPACE && !asksForWorkspace) setAsksForWorkspace(true);

  function submit(form: FormData): void {
    const account = {
      key: String(form.get('key')).trim(),
      baseUrl,
      workspaceId: String(form.get('workspaceId')).trim() || undefined,
    };
    void request.start((signal) => connect(account, form.has('keep'), signal));
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!request.busy) submit(new FormData(event.currentTarget));
      }}
    >
      <label>
        Anthropic API key
        <input className="field mono" name="key" type="password" autoComplete="off" required />
      </label>
      <details open={asksForWorkspace}>
        <summary>Name a workspace</summary>
        <label>
          Workspace ID, if your key can act in several
          <input
            className="field mono"
            name="workspaceId"
            placeholder="wrkspc_…"
            autoComplete="off"
          />
        </label>
      </details>
      <details open={remembered !== ''}>
        <summary>Use another address</summary>
        <label>
          Base URL
          <input
            className="field mono"
            placeholder={API_URL}
            autoComplete="off"
            value={address}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      </details>
      <label className="check">
        <input type="checkbox" name="keep" /> Keep for this tab
      </label>
      <ConnectRow request={request}>{host && `The key goes only to ${host}.`}</ConnectRow>
    </form>
  );
}
