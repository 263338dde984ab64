import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import type { RequestState } from './use-request.ts';

/** The end of a form that connects: its buttons, a remark beside them, and what went wrong. */
export function ConnectRow({ request, children }: { request: RequestState; children?: ReactNode }) {
  const { busy, problem, cancel } = request;
  return (
    <>
      <div className="button-row">
        <Button type="submit" primary unavailable={busy}>
          {busy ? 'Connecting…' : 'Connect'}
        </Button>
        {busy && <Button onClick={cancel}>Cancel</Button>}
        <span className="muted">{children}</span>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
