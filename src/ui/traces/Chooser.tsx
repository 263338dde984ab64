import { useEffect, useState } from 'react';
import { LIMITS } from '../../traces/import/records.ts';
import { FilePicker } from '../controls/FilePicker.tsx';
import { useHydrated, useObserved } from '../observable.ts';
import { droppedFiles, withNames } from './dropped.ts';
import type { LibraryEntry } from './library.ts';
import { openFromLibrary, openSaved } from './open.ts';
import { place } from './place.ts';
import { deleteTrace, savedTraces } from './saved.ts';
import { load, traces } from './store.ts';

/** The library's trace on which suggestions are shown to a learner who has no transcripts. */
const WITH_SUGGESTIONS = 'build.endpoints-and-tests.endpoints.agent';

async function showSuggestions(entry: LibraryEntry): Promise<void> {
  await openFromLibrary(entry);
  place.set({ tab: 'settings' });
}

export function Chooser({ library }: { library: LibraryEntry[] }) {
  const hydrated = useHydrated();
  const { forgotten } = useObserved(traces);
  const pick = (files: File[]) => void load(async () => withNames(files));
  const sample = library.find(({ id }) => id === WITH_SUGGESTIONS);
  return (
    <div className="stack loose">
      {forgotten && (
        <p className="alert" data-tone="you" role="status">
          You were replaying <code>{forgotten}</code>, which was not kept in this browser. Choose it
          again to carry on from the same step.
        </p>
      )}
      <section
        className="drop stack"
        aria-labelledby="your-own"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void load(droppedFiles(event.dataTransfer));
        }}
      >
        <h2 id="your-own">Drop your own files or a folder here</h2>
        <p>
          <strong>Nothing is uploaded.</strong> They are read in this browser, and forgotten when
          you leave, unless you choose to keep them.
        </p>
        <div className="button-row">
          {hydrated && <FilePicker label="Choose files" multiple onPick={pick} />}
          {hydrated && <FilePicker label="Choose a folder" folder onPick={pick} />}
        </div>
        <p className="muted">
          Claude Code keeps its sessions in <code>~/.claude/projects/</code>, one folder to a
          project. <code>stream-json</code> logs, hook logs, Messages API conversations and exported
          runs work too. The limits are {LIMITS.lineMegabytes} MB for a line and{' '}
          {LIMITS.importGigabytes} GB in all. A browser may leave symlinks out of a folder, so
          choose a linked file by itself.
        </p>
        {sample && (
          <p>
            Transcripts also show which allow rules would have saved you the most prompts. If you
            have none,{' '}
            <button className="link-button" onClick={() => showSuggestions(sample)}>
              see suggestions for a scripted run
            </button>
            .
          </p>
        )}
      </section>
      <SavedRuns />
      <section className="stack" aria-labelledby="library">
        <h2 id="library">The library</h2>
        <div className="library">
          {[...Map.groupBy(library, ({ group }) => group)].map(([group, entries]) => (
            <div className="frame padded" key={group}>
              <h3>{group}</h3>
              <ul className="plain-list trace-list">
                {entries.map((entry) => (
                  <li key={entry.id}>
                    <a
                      href={`?trace=${entry.id}`}
                      onClick={(event) => {
                        event.preventDefault();
                        void openFromLibrary(entry);
                      }}
                    >
                      {entry.title}
                    </a>
                    <span className="muted">{entry.label}</span>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </section>
    </div>
  );
}

function SavedRuns() {
  const [saved, setSaved] = useState<Awaited<ReturnType<typeof savedTraces>>>([]);
  // Where storage is blocked, there are no saved runs to list.
  useEffect(() => void savedTraces().then(setSaved, () => undefined), []);
  if (saved.length === 0) return null;
  return (
    <section className="frame padded" aria-labelledby="saved-runs">
      <h2 id="saved-runs">Your saved runs and transcripts</h2>
      <ul className="plain-list trace-list">
        {saved.map(({ id, title, savedAt }) => (
          <li key={id}>
            <button className="link-button" onClick={() => openSaved(id)}>
              {title}
            </button>
            <span className="muted">{new Date(savedAt).toLocaleString()}</span>
            <button
              className="link-button"
              aria-label={`Delete ${title}`}
              onClick={() =>
                confirm(`Delete “${title}”?`) && deleteTrace(id).then(savedTraces).then(setSaved)
              }
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
