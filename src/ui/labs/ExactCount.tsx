import type { ToolDefinition } from '../../agent/messages.ts';
import { Button } from '../controls/Button.tsx';
import { disconnect, live } from '../live/account.ts';
import { loadClient } from '../live/connect.ts';
import { KeyForm } from '../live/KeyForm.tsx';
import { useRequest } from '../live/use-request.ts';
import { useObserved } from '../observable.ts';

/** Has the API measure the tools exactly. */
export function ExactCount({
  tools,
  onCount,
}: {
  tools: ToolDefinition[];
  onCount(tokens: number, model: string): void;
}) {
  const { account, model } = useObserved(live);
  const { busy, problem, start, cancel } = useRequest();

  async function count(signal: AbortSignal) {
    if (!account || !model) return;
    const { countToolTokens } = await loadClient();
    onCount(await countToolTokens(account, model.id, tools, signal), model.id);
  }

  return (
    <details>
      <summary>Get an exact count, with an API key</summary>
      {account?.local ? (
        <div className="button-row">
          <span>
            The model on this computer counts tokens in its own way, so it cannot give Claude’s
            count.
          </span>
          <Button onClick={disconnect}>Disconnect it, and use a key</Button>
        </div>
      ) : account ? (
        <div className="button-row">
          <Button unavailable={busy} onClick={() => start(count)}>
            {busy ? 'Counting…' : `Count with ${model?.name}`}
          </Button>
          {busy ? (
            <Button onClick={cancel}>Cancel</Button>
          ) : (
            <Button onClick={disconnect}>Forget key</Button>
          )}
          <span className="muted">Counting is free.</span>
        </div>
      ) : (
        <KeyForm />
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </details>
  );
}
