import { messageOf } from '../text/error-message.ts';

/** Says in a sentence why something could not be stored. */
export function describeFailure(error: unknown): string {
  const { name } = Object(error);
  if (name === 'QuotaExceededError')
    return 'This browser’s storage is full. What was saved before is safe.';
  if (name === 'SecurityError') return 'This browser is not letting the site store anything.';
  return messageOf(error);
}
