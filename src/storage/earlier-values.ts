// The earlier work of a value in localStorage, such as the permissions page. It is kept under a key
// of its own, so the value's format does not have to know of it.
import type { EarlierWork, Replacement } from './earlier-work.ts';
import { seal, unseal } from './envelope.ts';

const ENVELOPE = { format: 'dispatch-lab/earlier', version: 1 };

export const EARLIER_SUFFIX = ':earlier';

export interface EarlierValue extends EarlierWork {
  /** The value as it was stored, in its own format. */
  text: string;
}

export function earlierValue(text: string, replacedBy: Replacement, summary: string): EarlierValue {
  const id = Math.random().toString(36).slice(2);
  return { id, at: Date.now(), replacedBy, summary, text };
}

export const parseEarlier = (text: string | null) =>
  text === null ? [] : (unseal(ENVELOPE, text) as EarlierValue[]);

/** A text that occurs more than once is kept only where it occurs first. */
export function serialiseEarlier(values: EarlierValue[]): string {
  const byText = Map.groupBy(values, ({ text }) => text);
  return seal(
    ENVELOPE,
    [...byText.values()].map(([first]) => first),
  );
}
