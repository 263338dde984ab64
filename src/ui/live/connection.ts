import type { Remote } from 'comlink';
import type { LiveConnection, LiveListener, LiveOptions } from '../../models/anthropic/options.ts';

/** What a worker asks of the page in live mode. */
export interface LivePage extends LiveListener {
  liveOptions(): LiveOptions | undefined;
}

export function connectionThrough(page: Remote<LivePage>): LiveConnection {
  return {
    liveOptions: () => page.liveOptions(),
    onDraft: (draft) => void page.onDraft(draft),
    onSpend: (more) => void page.onSpend(more),
  };
}
