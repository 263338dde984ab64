import { LITERAL } from './program.ts';

/** A number as JavaScript prints it: with too many digits, or too few in its exponent. */
const UNROUNDED = /\d\.\d+e[+-]\d\b|\d+\.\d{13,}/g;

/**
 * Real awk gives six digits to a result that is joined to text, and two to an exponent. just-bash's
 * gives every digit. A number that is in the input was only copied, and is left alone.
 */
export async function roundResults(
  output: string,
  program: string,
  readInput: () => Promise<string>,
): Promise<string> {
  const computes = /[\w)\]]\s*[*/]\s*[\w($]|[+-]=/.test(program.replace(LITERAL, '""'));
  const asksForDigits = /%[-\d]*\.\d\d/.test(program);
  if (!computes || asksForDigits || !output.match(UNROUNDED)) return output;
  const copied = new Set((await readInput()).match(UNROUNDED));
  return output.replace(UNROUNDED, (number) => (copied.has(number) ? number : round(number)));
}

const round = (number: string) =>
  number.includes('e')
    ? number.replace(/\d$/, '0$&')
    : String(Number(Number(number).toPrecision(6)));
