// How a saved run or a kept transcript is stored in IndexedDB: its files, wrapped with what the
// list of saved traces shows.
const VERSION = 2;

export const TRACE_PREFIX = 'trace:';

export interface SavedTrace {
  title: string;
  savedAt: string;
  /** Files that the importer reads, such as a run, a hook log or a folder of transcripts. */
  files: { name: string; blob: Blob }[];
}

export function packTrace(title: string, files: SavedTrace['files']) {
  return { version: VERSION, title, savedAt: new Date().toISOString(), files };
}

/** Version 1 held one file, as text. Throws an error that names the cause. */
export function unpackTrace(stored: unknown): SavedTrace {
  const { version, title, savedAt, files, text } = Object(stored);
  if (version === VERSION) return { title, savedAt, files };
  if (version === 1) return { title, savedAt, files: [{ name: title, blob: new Blob([text]) }] };
  throw new Error(
    `That was saved as version ${version}, and this release reads up to version ${VERSION}.`,
  );
}
