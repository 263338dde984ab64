import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import type { Search } from './use-search.ts';

function describe({ result, isRunning, progress }: Search): string {
  if (isRunning || !result) return 'Searching…';
  const found = `Found in ${counted(result.matches.length, 'step')}`;
  return progress < 1 ? `Stopped at ${Math.floor(progress * 100)}%. ${found} so far.` : `${found}.`;
}

export function SearchStatus({ search }: { search: Search }) {
  const { result, isRunning, progress } = search;
  return (
    <>
      <span className="search-status button-row">
        <span className="muted" role="status">
          {describe(search)}
        </span>
        {isRunning && progress > 0 && <progress aria-label="Searched so far" value={progress} />}
        {progress > 0 && progress < 1 && (
          <Button onClick={isRunning ? search.stop : search.restart}>
            {isRunning ? 'Stop' : 'Search again'}
          </Button>
        )}
      </span>
      {result && result.unreadable > 0 && (
        <p className="alert" data-tone="ask" role="alert">
          The file has changed since it was opened, so only the start of{' '}
          {counted(result.unreadable, 'step')} was searched. Close it and choose it again.
        </p>
      )}
    </>
  );
}
