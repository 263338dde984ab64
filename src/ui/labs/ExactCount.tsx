import type { ToolDefinition } from '../../agent/messages.ts';
import { Button } from '../controls/Button.tsx';
import { forgetKey, live } from '../live/account.ts';
import { loadClient } from '../live/connect.ts';
import { KeyForm } from '../live/KeyForm.tsx';
import { useRequest } from '../live/use-request.ts';
import { useObserved } from '../observable.ts';

/** Measures the tools exactly, by having the API count one request with them and one without. */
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
    const { countTokens } = await loadClient();
    const sizeWith = (tools: ToolDefinition[]) =>
      countTokens(
        account,
        model.id,
        {
          system: 'Be brief.',
          tools,
          messages: [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }],
        },
        signal,
      );
    onCount((await sizeWith(tools)) - (await sizeWith([])), model.id);
  }

  return (
    <details>
      <summary>Get an exact count, with an API key</summary>
      {account ? (
        <div className="button-row">
          <Button unavailable={busy} onClick={() => start(count)}>
            {busy ? 'Counting…' : `Count with ${model?.name}`}
          </Button>
          {busy ? (
            <Button onClick={cancel}>Cancel</Button>
          ) : (
            <Button onClick={forgetKey}>Forget key</Button>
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
