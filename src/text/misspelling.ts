/** A slip turns a shorter word into another real one too easily, as with `ask` and `task`. */
const MIN_LENGTH = 4;

/** Whether one letter is missing, added, changed or swapped with the next. Case is ignored. */
export function isMisspelling(written: string, word: string): boolean {
  const [one, other] = [written.toLowerCase(), word.toLowerCase()];
  if (other.length < MIN_LENGTH || Math.abs(one.length - other.length) > 1) return false;
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [a, b] = [one.slice(start), other.slice(start)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a !== b && (a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || isSwap);
}
