import * as Tabs from '@radix-ui/react-tabs';
import { useObserved } from '../observable.ts';
import { CensusView } from './CensusView.tsx';
import KeepButton from './KeepButton.tsx';
import { place, showCalls } from './place.ts';
import { Replay } from './Replay.tsx';
import { traces, type OpenTrace } from './store.ts';
import { useSearch } from './use-search.ts';
import { WhatIfView } from './WhatIfView.tsx';

const FORMATS = {
  session: 'Claude Code session',
  stream: 'stream-json log',
  hooks: 'hook log',
  messages: 'Messages API conversation',
};
const DRIVERS: Record<string, string> = {
  scripted: 'scripted',
  you: 'sandbox run, with you as the model',
  live: 'sandbox run, with a live model',
};

export default function Viewer({
  trace,
  firstTab,
  onClose,
}: {
  trace: OpenTrace;
  firstTab: string;
  onClose(): void;
}) {
  const { library } = useObserved(traces);
  const { tab, filter } = useObserved(place);
  const search = useSearch(trace, filter.search);
  const { title, format, driver = '' } = trace.session;

  return (
    <Tabs.Root
      className="frame"
      value={tab || firstTab}
      onValueChange={(tab) => place.set({ tab })}
    >
      <div className="viewer-head button-row spread">
        <p>
          <strong>{title}</strong>{' '}
          <span className="muted">
            {library?.label ?? (format === 'sandbox' ? DRIVERS[driver] : FORMATS[format])}
          </span>
        </p>
        <span className="button-row">
          <KeepButton />
          <button className="button" onClick={onClose}>
            Close
          </button>
        </span>
      </div>
      <Tabs.List className="tabs" aria-label="Views of the trace">
        <Tabs.Trigger value="replay">Replay</Tabs.Trigger>
        <Tabs.Trigger value="census">Census</Tabs.Trigger>
        <Tabs.Trigger value="settings">What would my settings have done?</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="replay">
        <Replay trace={trace} search={search} />
      </Tabs.Content>
      <Tabs.Content value="census" className="padded">
        <CensusView reader={trace.reader} own={trace.census} />
      </Tabs.Content>
      <Tabs.Content value="settings" className="padded">
        <WhatIfView reader={trace.reader} session={trace.index} onShow={showCalls} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
