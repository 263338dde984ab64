export const PROGRESS_KEY = 'dispatch-lab:progress';

const PROGRESS_FORMAT = 'dispatch-lab/progress';
const PROGRESS_VERSION = 1;
export const MAX_PROGRESS_BYTES = 2 ** 20;

/**
 * Maps an exercise's id to when it was first completed. Unknown ids are kept, so nothing is lost.
 */
export type Progress = Readonly<Record<string, string>>;

export function serialiseProgress(completed: Progress): string {
  return `${JSON.stringify({ format: PROGRESS_FORMAT, version: PROGRESS_VERSION, completed }, null, 2)}\n`;
}

/** Throws an error that names the cause. It avoids Zod, because every page loads this module. */
export function parseProgress(text: string): Progress {
  const { format, version, completed } = parseObject(text);
  if (format !== PROGRESS_FORMAT) throw new Error('It is not a Dispatch Lab progress file.');
  if (version !== PROGRESS_VERSION) {
    throw new Error(
      `It is version ${JSON.stringify(version)}, and this release reads version ${PROGRESS_VERSION}.`,
    );
  }
  if (!isObject(completed)) throw new Error('Its list of completed exercises is missing.');
  for (const [id, date] of Object.entries(completed)) {
    if (typeof date !== 'string' || Number.isNaN(Date.parse(date))) {
      throw new Error(`The entry for ${id} is not a date.`);
    }
  }
  return completed as Progress;
}

/** Joins two records of progress. An exercise that is in both keeps its date from `first`. */
export const mergeProgress = (first: Progress, second: Progress): Progress => ({
  ...second,
  ...first,
});

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch (cause) {
    throw new Error(`It is not valid JSON (${(cause as Error).message}).`, { cause });
  }
}
