import { useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { onDemand } from '../controls/on-demand.tsx';
import { useHydrated } from '../observable.ts';
import { Prose } from '../text/Prose.tsx';
import { useWorkbench } from './context.ts';
import { Download } from './Download.tsx';
import { FILE_NAME } from './file.ts';
import { RunButton } from './RunButton.tsx';

const Hints = onDemand(() => import('./Hints.tsx'));

type Drawer = 'hints' | 'download';

export function Header() {
  const { outline } = useWorkbench();
  const hydrated = useHydrated();
  const [drawer, setDrawer] = useState<Drawer>();
  const [hint, setHint] = useState(0);
  const opens = (name: Drawer) => ({
    unavailable: !hydrated,
    'aria-expanded': drawer === name,
    onClick: () => setDrawer(drawer === name ? undefined : name),
  });

  return (
    <>
      <div className="workbench-header">
        <strong>
          Your harness: <Prose text={outline.title} />
        </strong>
        <div className="button-row">
          <Button {...opens('hints')}>Hint</Button>
          <Button {...opens('download')}>Download {FILE_NAME}</Button>
          <RunButton />
        </div>
      </div>
      {drawer && (
        <div className="workbench-drawer">
          {drawer === 'hints' ? <Hints index={hint} onChange={setHint} /> : <Download />}
        </div>
      )}
    </>
  );
}
