import { Button } from '../controls/Button.tsx';
import { PythonBanner } from '../python/PythonBanner.tsx';
import { Prose } from '../text/Prose.tsx';
import { useSandbox } from './context.ts';

/** What the learner has to know before going on. Most of the time there is nothing. */
export function Banners() {
  const { store, problem, retry, note, heldHooks } = useSandbox();
  return (
    <>
      <PythonBanner />
      {note && (
        <p className="banner" data-tone="ask" role="status">
          {note}
        </p>
      )}
      {heldHooks.length > 0 && (
        <div className="banner" data-tone="ask" role="alert">
          <span>This project has hooks, which will not run until you accept them:</span>
          <Button onClick={() => store.act({ type: 'accept-hooks' })}>Accept these hooks</Button>
          <pre className="output held-hooks" tabIndex={0}>
            {heldHooks.join('\n')}
          </pre>
        </div>
      )}
      {problem && (
        <p className="banner" data-tone="deny" role="alert">
          <span>
            <Prose text={problem} />
          </span>
          {retry && <Button onClick={retry}>Retry</Button>}
        </p>
      )}
    </>
  );
}
