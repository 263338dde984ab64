import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Update } from '../../course/exercise-session.ts';
import type { Outline } from '../../course/exercise/outline.ts';
import { onDemand } from '../controls/on-demand.tsx';
import { Recoverable } from '../controls/Recoverable.tsx';
import { useLinkFragment } from '../links/address.ts';
import { useObserved } from '../observable.ts';
import { MayHighlight } from '../text/Code.tsx';
import { Announcer } from './Announcer.tsx';
import { Banners } from './Banners.tsx';
import { SandboxContext } from './context.ts';
import { Footer } from './Footer.tsx';
import { Goals } from './Goals.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import { useGrowth } from './growth.ts';
import { useLoadAhead } from './load-ahead.ts';
import { resume } from './resume.ts';
import { RunView } from './run/RunView.tsx';
import { SandboxSaveBar } from './SandboxSaveBar.tsx';
import { SandboxStore } from './store.ts';
import { Toolbar } from './Toolbar.tsx';
import './sandbox.css';
import './one-column.css';
import './run-diagram.css';

const Comparison = onDemand(() => import('./Comparison.tsx'));
const OpenedLink = onDemand(() => import('../links/OpenedSandbox.tsx'));

interface Props {
  outline: Outline;
  /** The start of the run, computed by the build, so there is something to see at once. */
  first: Update;
  /** A diagram that follows the run. It is placed so that it stays on screen with the timeline. */
  children?: ReactNode;
}

export function Sandbox({ outline, first, children }: Props) {
  const [own] = useState(() => new SandboxStore(outline, first));
  const [copy, setCopy] = useState<SandboxStore>();
  const fragment = useLinkFragment();
  useEffect(() => {
    const mounted = new AbortController();
    void resume(own, mounted.signal);
    return () => {
      mounted.abort();
      own.close();
    };
  }, [own]);

  const store = (fragment ? copy : undefined) ?? own;
  return (
    <>
      {fragment && (
        <OpenedLink key={fragment} fragment={fragment} own={own} first={first} onShow={setCopy} />
      )}
      <SandboxView key={store.name} store={store}>
        {children}
      </SandboxView>
    </>
  );
}

function SandboxView({ store, children }: { store: SandboxStore; children?: ReactNode }) {
  const { outline } = store;
  const { activated, busy, restoring, runs, rows, waiting } = useObserved(store);
  const frame = useRef<HTMLElement>(null);
  useGrowth(frame);
  useLoadAhead(store, frame);

  // A diagram in the lesson can follow the run.
  useEffect(() => {
    frame.current?.dispatchEvent(
      new CustomEvent('sandbox:change', { bubbles: true, detail: { rows, waiting } }),
    );
  }, [rows, waiting]);

  return (
    <SandboxContext value={store}>
      <div
        className="app stack"
        data-exercise={outline.id}
        data-busy={busy}
        data-waiting={waiting.for}
      >
        <section
          className="sandbox frame"
          aria-label={outline.title}
          ref={frame}
          onPointerMove={store.activate}
          onPointerDown={store.activate}
          onFocus={store.activate}
        >
          <Toolbar frame={frame} />
          <SandboxSaveBar />
          <Goals />
          <Banners />
          <MayHighlight value={activated}>
            <div className="sandbox-panes" inert={restoring}>
              {children}
              <Recoverable resetKey={rows}>
                <RunView />
              </Recoverable>
              <Recoverable resetKey={rows}>
                <Inspector />
              </Recoverable>
            </div>
          </MayHighlight>
          <Footer />
          <Announcer />
        </section>
        {runs.some(({ requests }) => requests.length > 0) && <Comparison />}
      </div>
    </SandboxContext>
  );
}
