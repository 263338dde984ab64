import type { RunEvent } from '../agent/events.ts';

export const TRACE_FORMAT = 'dispatch-lab/trace';
export const TRACE_VERSION = 1;

export interface SavedRun {
  title: string;
  driver: string;
  root: string;
  events: readonly RunEvent[];
}

/** JSON Lines: a header, then one event to a line. */
export function serialiseRun({ events, ...about }: SavedRun): string {
  const header = { format: TRACE_FORMAT, version: TRACE_VERSION, ...about };
  return [header, ...events].map((line) => `${JSON.stringify(line)}\n`).join('');
}
