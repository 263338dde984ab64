import { useState } from 'react';
import type { ToolDefinition } from '../../agent/messages.ts';
import { messageOf } from '../../text/error-message.ts';
import { forgetKey, live } from '../live/account.ts';
import { KeyForm } from '../live/KeyForm.tsx';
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
  const [problem, setProblem] = useState<string>();

  async function count() {
    if (!account || !model) return;
    const { countTokens } = await import('../../models/anthropic/client.ts');
    const sizeWith = (tools: ToolDefinition[]) =>
      countTokens(account, model.id, {
        system: 'Be brief.',
        tools,
        messages: [{ role: 'user', content: [{ type: 'text', text: 'Hello' }] }],
      });
    onCount((await sizeWith(tools)) - (await sizeWith([])), model.id);
    setProblem(undefined);
  }

  return (
    <details>
      <summary>Get an exact count, with an API key</summary>
      {account ? (
        <div className="button-row">
          <button
            className="button"
            onClick={() => count().catch((error: unknown) => setProblem(messageOf(error)))}
          >
            Count with {model?.name}
          </button>
          <button className="button" onClick={forgetKey}>
            Forget key
          </button>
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
