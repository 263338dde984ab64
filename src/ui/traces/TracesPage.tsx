import { useEffect } from 'react';
import { linkInAddress } from './address.ts';
import { readBookmark } from './bookmark.ts';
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
    if (saved) void openSaved(saved, linkInAddress());
    else if (entry) void openFromLibrary(entry, linkInAddress());
    else if (wanted) traces.set({ problem: 'The library has no such trace.' });
    else traces.set({ forgotten: readBookmark('').open?.name });
  }, [library]);
  return (
    <TraceArea>
      <Chooser library={library} />
    </TraceArea>
  );
}
