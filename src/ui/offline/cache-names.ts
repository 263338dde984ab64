/**
 * How the names of a site's caches start. A release's hash follows. `scope` is the site's address,
 * because two copies of the course may share a host.
 */
export const cachePrefixes = (scope: string) => ({
  /** What was kept because it was used. A new release deletes it. */
  visited: `dispatch-lab ${scope} `,
  /** A copy of the whole course that the learner asked for. It stays until they replace it. */
  saved: `dispatch-lab-saved ${scope} `,
});

/** Lists a release's files. It goes into a saved copy last, which marks that copy as complete. */
export const FILE_LIST = 'whole-course.json';

export interface FileList {
  release: string;
  files: { path: string; bytes: number }[];
}
