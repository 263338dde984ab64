import { useState } from 'react';
import { API_URL, CHEAP_MODEL } from '../../models/anthropic/options.ts';
import { messageOf } from '../../text/error-message.ts';
import { live } from './account.ts';

async function connect(form: FormData): Promise<void> {
  const account = {
    key: String(form.get('key')).trim(),
    baseUrl: String(form.get('baseUrl')).trim() || API_URL,
  };
  const { listModels } = await import('../../models/anthropic/client.ts');
  const models = await listModels(account);
  const model =
    models.find(({ id }) => id.startsWith(CHEAP_MODEL)) ??
    models.find(({ id }) => id.includes('haiku')) ??
    models[0];
  if (!model) throw new Error('The API lists no model for this key.');
  live.set({ account, models, model, kept: form.has('keep') });
}

export function KeyForm() {
  const [status, setStatus] = useState<{ busy?: boolean; problem?: string }>({});
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setStatus({ busy: true });
        connect(new FormData(event.currentTarget)).catch((error: unknown) =>
          setStatus({ problem: messageOf(error) }),
        );
      }}
    >
      <label>
        Anthropic API key
        <input className="field mono" name="key" type="password" autoComplete="off" required />
      </label>
      <details>
        <summary>Use another address</summary>
        <label>
          Base URL
          <input className="field mono" name="baseUrl" placeholder={API_URL} autoComplete="off" />
        </label>
      </details>
      <label className="check">
        <input type="checkbox" name="keep" /> Keep for this tab
      </label>
      <div className="button-row">
        <button className="button primary" disabled={status.busy}>
          Connect
        </button>
        <span className="muted">The key goes only to the API, or to an address that you give.</span>
      </div>
      {status.problem && (
        <p className="problem" role="alert">
          {status.problem}
        </p>
      )}
    </form>
  );
}
