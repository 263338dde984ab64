// How a trace is kept in IndexedDB: its text, wrapped with what the list of saved runs shows.
const VERSION = 1;

export interface SavedTrace {
  version: number;
  title: string;
  savedAt: string;
  /** A file that the importer reads: a saved run, or a hook log. */
  text: string;
}

export function packTrace(title: string, text: string): SavedTrace {
  return { version: VERSION, title, savedAt: new Date().toISOString(), text };
}

/** Throws an error that names the cause if this release cannot read it. */
export function unpackTrace(saved: SavedTrace): SavedTrace {
  if (saved.version === VERSION) return saved;
  throw new Error(
    `That run was saved as version ${saved.version}, and this release reads version ${VERSION}.`,
  );
}
