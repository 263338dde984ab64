import { useEffect, useState } from 'react';
import { Recoverable } from '../controls/Recoverable.tsx';
import { useObserved } from '../observable.ts';
import { Banners } from './Banners.tsx';
import { Outcome } from './checks/Outcome.tsx';
import { WorkbenchContext } from './context.ts';
import { EditorPane } from './editor/EditorPane.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import type { Outline } from './outline.ts';
import { Panels } from './Panels.tsx';
import { WorkbenchStore } from './store.ts';
import './workbench.css';

export function Workbench({ outline }: { outline: Outline }) {
  const [store] = useState(() => new WorkbenchStore(outline));
  const { running, checked } = useObserved(store);
  useEffect(() => () => store.close(), [store]);

  return (
    <WorkbenchContext value={store}>
      <section
        className="app frame workbench"
        aria-label={`Your harness: ${outline.title}`}
        data-workbench={outline.id}
        data-running={running}
        onPointerMove={store.activate}
        onPointerDown={store.activate}
        onFocus={store.activate}
      >
        <Header />
        <Banners />
        <div className="workbench-panes">
          <EditorPane />
          <Recoverable resetKey={checked}>
            <Panels />
          </Recoverable>
        </div>
        <Footer />
        <Outcome />
      </section>
    </WorkbenchContext>
  );
}
