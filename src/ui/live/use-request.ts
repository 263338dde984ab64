import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../text/error-message.ts';

/** The state of a request that a button starts. It is cancelled if the component goes away. */
export function useRequest() {
  const [status, setStatus] = useState<{ busy?: boolean; problem?: string }>({});
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function start(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setStatus({ busy: true });
    const problem = await work(signal).then(() => undefined, messageOf);
    if (!signal.aborted) setStatus({ problem });
  }

  function cancel(): void {
    current.current?.abort();
    setStatus({});
  }

  return { ...status, start, cancel };
}

export type RequestState = ReturnType<typeof useRequest>;
