// The sentences that the page and the command both use. Backticks mark code.
import { counted } from '../../text/counted.ts';
import type { Suggestion } from './suggest.ts';

const MAX_PARTNERS_NAMED = 2;

export const NEVER_SUGGESTED =
  'No rule is suggested for a call that a person rejected, or that seems to delete or publish. An allow rule cannot stop a prompt that comes from an ask rule.';

/** Says which other rules a suggestion depends on, if any. */
export function partnersOf({ promptsSaved, promptsSavedAlone, worksWith }: Suggestion) {
  if (worksWith.length === 0) return undefined;
  const named = worksWith.slice(0, MAX_PARTNERS_NAMED).map((rule) => `\`${rule}\``);
  const more = worksWith.length - named.length;
  const rules = [...named, ...(more > 0 ? [counted(more, 'other rule')] : [])].join(' or ');
  return promptsSavedAlone === 0
    ? `It helps only together with ${rules}.`
    : `For ${(promptsSaved - promptsSavedAlone).toLocaleString('en')} of them, it also needs ${rules}.`;
}

export const omissionOf = (omitted: number) =>
  `${counted(omitted, 'more rule')} would save less. Add some of these to see the next.`;

/** A call can be a whole script, of which the start is enough to recognise it. */
export function excerptOf(call: string, length = 160): string {
  const [firstLine = ''] = call.trim().split('\n', 1);
  const start = [...firstLine].slice(0, length).join('');
  return start === call.trim() ? start : `${start} …`;
}
