import { useEffect, useState } from 'react';
import type { Account } from '../../models/anthropic/options.ts';
import { loadClient } from './connect.ts';

const WARNINGS = {
  ignored:
    'This model can talk, but it cannot call tools. The server leaves them out of its prompt, as it does when a model’s chat template has no place for them. To see calls, start the server with another model.',
  unknown: 'The page could not check whether this server shows the tools to the model.',
};

/** Without this warning, a model that is never shown the tools would seem to be choosing not to call. */
export function ToolsWarning({ account, model }: { account: Account; model: string }) {
  const [finding, setFinding] = useState<keyof typeof WARNINGS>();
  useEffect(() => {
    const mounted = new AbortController();
    loadClient()
      .then(({ seesTools }) => seesTools(account, model, mounted.signal))
      .then(
        (sees) => setFinding(sees ? undefined : 'ignored'),
        () => mounted.signal.aborted || setFinding('unknown'),
      );
    return () => mounted.abort();
  }, [account, model]);
  return (
    finding && (
      <p className="alert" data-tone="ask" role="status">
        {WARNINGS[finding]}
      </p>
    )
  );
}
