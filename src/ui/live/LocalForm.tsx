import { useObserved } from '../observable.ts';
import { connect } from './connect.ts';
import { ConnectRow } from './ConnectRow.tsx';
import { lastAddress } from './last-address.ts';
import { useRequest } from './use-request.ts';
import './live.css';

/** Says how to start llama.cpp's server, and connects to it. */
export function LocalForm() {
  const request = useRequest();
  const { local } = useObserved(lastAddress);

  function submit(form: FormData): void {
    const account = { key: '', baseUrl: String(form.get('baseUrl')).trim(), local: true } as const;
    // There is no secret in it, so the connection is always kept for the tab.
    void request.start((signal) => connect(account, true, signal));
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!request.busy) submit(new FormData(event.currentTarget));
      }}
    >
      <ol className="setup-steps">
        <li>
          Install{' '}
          <a href="https://github.com/ggml-org/llama.cpp" target="_blank" rel="noreferrer">
            llama.cpp
          </a>
          , a free program that runs models.
        </li>
        <li>
          Download a model as a <code>.gguf</code> file. Choose one that was trained to call tools.
        </li>
        <li>
          In a terminal, run: <code className="command">llama-server -m MODEL.gguf -c 16384</code>
        </li>
      </ol>
      <label>
        The server’s address
        <input
          className="field mono"
          name="baseUrl"
          defaultValue={local}
          autoComplete="off"
          required
        />
      </label>
      <ConnectRow request={request} />
    </form>
  );
}
