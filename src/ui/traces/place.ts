import { Observable } from '../observable.ts';
import { NO_FILTER, type Filter } from './filter.ts';

/** Where the learner is in the open trace. It is kept here so that it outlasts a change of tab. */
export interface Place {
  /** It is empty until the learner chooses a tab, since pages differ in which comes first. */
  tab: string;
  /** The index of the chosen row. A filter may be hiding that row. */
  step: number;
  filter: Filter;
  /** Whether the replay shows the step itself or the sequence diagram. */
  view: string;
  speed: number;
  countsAllSessions: boolean;
}

export const START: Place = {
  tab: '',
  step: 0,
  filter: NO_FILTER,
  view: 'step',
  speed: 1,
  countsAllSessions: false,
};

export const place = new Observable(START);

/** Goes to the replay, and shows only these calls in it. */
export function showCalls(label: string, ids: string[]): void {
  place.set({ tab: 'replay', filter: { ...NO_FILTER, selection: { label, ids } } });
}

/** Where the learner is in the view of all the sessions together. */
export const overview = new Observable({ tab: 'sessions', search: '' });

/** The suggested rules that are ticked. They are text from a transcript, so they are never stored. */
export const ticks = new Observable<{ rules: string[] }>({ rules: [] });
