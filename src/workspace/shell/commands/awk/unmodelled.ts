// What just-bash's awk would ignore or get wrong, and the pattern by which each is known.
import { notModelled } from '../../../utilities/errors.ts';

const MISSING_FUNCTION =
  /\b(asorti?|patsplit|strtonum|typeof|isarray|and|or|xor|[lr]shift|strftime|systime|mktime)\(/;
const MISSING_VARIABLE =
  /\b(RS|RT|OFMT|CONVFMT|IGNORECASE|PROCINFO|FPAT|FIELDWIDTHS|ARGIND|BEGINFILE|ENDFILE)\b/;
const MISSING_FORMAT = /%(?:[-+ #\d.*]*[eE]|'|\\047)/;

const IN_CODE: [what: string, pattern: RegExp][] = [
  ['a loop over an array that is a parameter', /\bfunction [^)]*[(, ](\w+)[,)][^]*\bin +\1\b/],
  ['running a command', /\bsystem\s*\(|\bprintf?\b[^;}\n|]*\|(?!\|)/],
  ['an array of arrays', /\]\[/],
  ['an array given to match()', /\bmatch\((?:[^(),]|\([^()]*\))*,(?:[^(),]|\([^()]*\))*,/],
];

/** `code` is the program without its strings, patterns and comments, which are the `literals`. */
export function refuseUnmodelled(code: string, literals: string[]): void {
  const [, called] = MISSING_FUNCTION.exec(code) ?? [];
  if (called) throw notModelled(`the function ${called}()`);
  const [variable] = MISSING_VARIABLE.exec(code) ?? [];
  if (variable) throw notModelled(`the variable ${variable}`);
  for (const [what, pattern] of IN_CODE) if (pattern.test(code)) throw notModelled(what);

  const strings = literals.filter((literal) => literal.startsWith('"'));
  if (strings.includes('"/dev/stderr"')) throw notModelled('/dev/stderr');
  const [format] = MISSING_FORMAT.exec(strings.join('').replaceAll('%%', '')) ?? [];
  if (format && /\bs?printf\b/.test(code)) throw notModelled(`the format '${format}'`);
}
