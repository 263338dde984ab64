import { useEffect } from 'react';
import { Chooser } from './Chooser.tsx';
import type { LibraryEntry } from './library.ts';
import { openFromLibrary, openSaved } from './open.ts';
import { traces } from './store.ts';
import { TraceArea } from './TraceArea.tsx';

export function TracesPage({ library }: { library: LibraryEntry[] }) {
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    const [saved, wanted] = [query.get('saved'), query.get('trace')];
    const entry = library.find(({ id }) => id === wanted);
    if (saved) void openSaved(saved);
    else if (entry) void openFromLibrary(entry);
    else if (wanted) traces.set({ problem: 'The library has no such trace.' });
  }, [library]);
  return (
    <TraceArea>
      <Chooser library={library} />
    </TraceArea>
  );
}
