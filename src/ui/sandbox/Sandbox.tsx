import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import type { Update } from '../../course/exercise-session.ts';
import type { Outline } from '../../course/exercise/outline.ts';
import { useObserved } from '../observable.ts';
import { PythonBanner } from '../python/PythonBanner.tsx';
import { Prose } from '../text/Prose.tsx';
import { Announcer } from './Announcer.tsx';
import { SandboxContext } from './context.ts';
import { Footer } from './Footer.tsx';
import { Goals } from './Goals.tsx';
import { Inspector } from './inspector/Inspector.tsx';
import { ProjectBar } from './project/ProjectBar.tsx';
import { RunView } from './run/RunView.tsx';
import { SandboxStore } from './store.ts';
import { Toolbar } from './Toolbar.tsx';
import './sandbox.css';

const Comparison = lazy(() => import('./Comparison.tsx'));

/** `first` is the start of the run, computed by the build, so there is something to see at once. */
export function Sandbox({ outline, first }: { outline: Outline; first: Update }) {
  const [store] = useState(() => new SandboxStore(outline, first));
  const { problem, busy, runs, rows, waiting } = useObserved(store);
  const frame = useRef<HTMLElement>(null);

  useEffect(() => () => store.close(), [store]);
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
          {outline.saved && <ProjectBar />}
          <Goals />
          <PythonBanner />
          {problem && (
            <p className="banner" data-tone="deny" role="alert">
              <span>
                <Prose text={problem} />
              </span>
            </p>
          )}
          <div className="sandbox-panes">
            <RunView />
            <Inspector />
          </div>
          <Footer />
          <Announcer />
        </section>
        {runs.some(({ requests }) => requests.length > 0) && (
          <Suspense>
            <Comparison />
          </Suspense>
        )}
      </div>
    </SandboxContext>
  );
}
