import * as Tabs from '@radix-ui/react-tabs';
import type { Remote } from 'comlink';
import type { StoppedCall } from '../../policy/history/what-if.ts';
import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { CensusView } from './CensusView.tsx';
import KeepButton from './KeepButton.tsx';
import { overview, showCalls } from './place.ts';
import { SessionList } from './SessionList.tsx';
import { close, openSession, type Session } from './store.ts';
import { WhatIfView } from './WhatIfView.tsx';
import type { TraceReader } from './worker.ts';

async function openAt({ session, id }: StoppedCall): Promise<void> {
  await openSession(session);
  showCalls('The call that would be stopped', [id]);
}

/** Offers several sessions all together, or one at a time. */
export default function Overview({
  reader,
  sessions,
}: {
  reader: Remote<TraceReader>;
  sessions: Session[];
}) {
  const { tab } = useObserved(overview);
  const projects = new Set(sessions.map(({ root }) => root).filter(Boolean)).size;
  return (
    <Tabs.Root className="frame" value={tab} onValueChange={(tab) => overview.set({ tab })} asChild>
      <section aria-label="Sessions">
        <div className="viewer-head button-row spread">
          <p>
            <strong>{counted(sessions.length, 'session')}, all together</strong>{' '}
            {projects > 1 && <span className="muted">from {counted(projects, 'project')}</span>}
          </p>
          <span className="button-row">
            <KeepButton />
            <Button onClick={close}>Close</Button>
          </span>
        </div>
        <Tabs.List className="tabs" aria-label="Views of all the sessions">
          <Tabs.Trigger value="sessions">Sessions by date</Tabs.Trigger>
          <Tabs.Trigger value="census">Census</Tabs.Trigger>
          <Tabs.Trigger value="settings">What would my settings have done?</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="sessions" className="padded">
          <SessionList sessions={sessions} />
        </Tabs.Content>
        <Tabs.Content value="census" className="padded">
          <CensusView reader={reader} />
        </Tabs.Content>
        <Tabs.Content value="settings" className="padded">
          <WhatIfView reader={reader} onOpen={openAt} />
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
