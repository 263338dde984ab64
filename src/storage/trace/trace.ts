// The format in which one run is saved or exported: JSON Lines, with a header and then one event
// to a line.
import type { RunEvent } from '../../agent/events.ts';
import { storeEvent } from '../events/convert.ts';

export const TRACE_FORMAT = 'dispatch-lab/trace';
export const TRACE_VERSION = 1;

export interface SavedRun {
  title: string;
  driver: string;
  root: string;
  events: readonly RunEvent[];
}

export function serialiseRun({ title, driver, root, events }: SavedRun): string {
  const header = { format: TRACE_FORMAT, version: TRACE_VERSION, title, driver, root };
  return [header, ...events.map(storeEvent)].map((line) => `${JSON.stringify(line)}\n`).join('');
}
