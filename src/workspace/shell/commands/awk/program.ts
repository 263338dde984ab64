// Changes an awk program into one that means the same, and avoids the faults of just-bash's awk.
import { refuseUnmodelled } from './unmodelled.ts';

/** A string, a comment, or a regular expression in one of the places where one can start. */
export const LITERAL = /"(?:\\.|[^"\\])*"|#.*|(?<=(?:^|[(,~!{};&|\n])\s*)\/(?:\\.|[^/\\\n])+\//g;

/** Each has the fault that it avoids above it. */
const REPLACEMENTS: [pattern: RegExp, replacement: string][] = [
  // `length` needs its brackets.
  [/\blength\b(?!\s*\()/g, 'length($$0)'],
  // Merely naming an element does not create it, as `NR == FNR { seen[$0]; next }` needs.
  [/(?<=[{;\n]\s*)\w+\[(?![^\]]*(?:\+\+|--))[^\]]*\](?=\s*[;}\n])/g, '$& = $&'],
  // A variable that has not been set is not equal to 0.
  [
    /(?<![$\w.]|\+\+|--|getline +|\bin +)[a-z_]\w*(?:\[[^[\]]*\])?(?=\s*[=!<>]=\s*0(?![\w.]))/g,
    '__or_zero($&)',
  ],
  // `int` rounds a negative number down.
  [/\bint\(/g, '__truncate('],
  // Only the first part of a file's name is used, as in `print > $1 ".csv"`.
  [/(\bprintf?\b(?:[^;{}\n>()]|\((?:[^()]|\([^()]*\))*\))*>>?)([^;{}\n]+)/g, '$1($2)'],
];

const HELPERS = `
function __or_zero(value) { return value == "" ? 0 : value }
function __truncate(number) { return number + 0 < 0 ? 0 - int(-number) : int(number) }`;

export function mendProgram(program: string): string {
  // Each literal is swapped for its number, so that nothing inside one is taken for code.
  const literals: string[] = [];
  const code = program.replace(LITERAL, (literal) =>
    literal.startsWith('#') ? '' : `"${literals.push(literal) - 1}"`,
  );
  refuseUnmodelled(code, literals);

  const replaced = REPLACEMENTS.reduce((text, [from, to]) => text.replace(from, to), code);
  const mended = countArrays(replaced)
    .replace(/"(\d+)"/g, (_, index: string) => mendLiteral(literals[Number(index)] ?? ''))
    // A separator of one character is that character, and not a regular expression.
    .replace(/\bFS\s*=\s*"([.|+*?$^(){}])"/g, 'FS = "\\\\$1"')
    .replace(/\bsplit\("", *(\w+)\)(?=\s*[;}\n])/g, 'delete $1');
  return mended + HELPERS;
}

/** gawk's marks for the edge of a word are unknown to it. */
const mendLiteral = (literal: string) =>
  literal.startsWith('/')
    ? literal.replace(/\\./g, (escape) => (/[<>y]/.test(escape) ? '\\b' : escape))
    : literal;

/** `length` of an array is 0, so each array that needs it gets a function that counts. */
function countArrays(code: string): string {
  const isArray = (name: string) =>
    new RegExp(`\\b${name}\\[|split\\([^;]*, *${name}\\b`).test(code);
  const counters = new Set<string>();
  const counted = code.replace(/\blength\((\w+)\)/g, (call, name: string) => {
    if (!isArray(name)) return call;
    counters.add(
      `function __count_${name}(__key, __n) { for (__key in ${name}) __n++; return __n + 0 }`,
    );
    return `__count_${name}()`;
  });
  return [counted, ...counters].join('\n');
}
