import { counted } from '../../text/counted.ts';

/** Tells the user of something that was left out or guessed. The message is a whole sentence. */
export type Warn = (message: string) => void;

/** An import's warnings, by message. One that comes up again is given once, with its first location. */
export type Warnings = Map<string, { first: string; count: number }>;

export function addWarning(warnings: Warnings, message: string, location: string, count = 1): void {
  const known = warnings.get(message);
  if (known) known.count += count;
  else warnings.set(message, { first: location, count });
}

export function sentencesOf(warnings: Warnings): string[] {
  return [...warnings].map(([message, { first, count }]) => {
    const others = count > 1 ? `, and ${counted(count - 1, 'other place')}` : '';
    return `${message} See ${first}${others}.`;
  });
}
