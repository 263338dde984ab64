import { useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { useWorkbench } from './context.ts';
import { harnessFile, isBehind } from './file.ts';

/** What the learner has to know before going on. Most of the time there is nothing. */
export function Banners() {
  const { store, outline, problem } = useWorkbench();
  const { value: file } = useObserved(harnessFile);
  const [declined, setDeclined] = useState(false);

  function decline(): void {
    setDeclined(true);
    store.goToLine(1);
  }

  return (
    <>
      {isBehind(outline, file) && !declined && (
        <div className="banner" data-tone="custom">
          <span>
            This step builds on the one before, which your file has not passed. If you start from
            the reference, your file is kept too.
          </span>
          <div className="button-row">
            <Button onClick={store.startFromReference}>Start from the reference</Button>
            <Button onClick={decline}>Go on with mine</Button>
          </div>
        </div>
      )}
      {problem && (
        <p className="banner" data-tone={problem.stopped ? 'setup' : 'deny'} role="alert">
          {problem.message}
        </p>
      )}
    </>
  );
}
