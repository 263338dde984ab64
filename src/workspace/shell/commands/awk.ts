// Mends just-bash's awk, by changing the arguments and the program that it is given.
import { defineCommand, type Command } from 'just-bash/browser';
import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { readOptions } from '../../../shell-syntax/options.ts';
import { CommandError, notModelled, OPTION_ERRORS } from '../../utilities/errors.ts';
import { runOriginal } from './context.ts';

const OPTIONS = { separator: '-F=', variables: '-v=', programFile: '-f=' };
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** `-v` has no effect on these. */
const SEPARATORS = ['FS', 'OFS', 'ORS', 'RS'];
/** A string, a comment, or a regular expression in one of the places where one can start. */
const NOT_CODE = /"(?:\\.|[^"\\])*"|#.*|(?<=(?:^|[(,~!{};&|\n])\s*)\/(?:\\.|[^/\\\n])+\//g;

/** What it would ignore or get wrong, and the pattern by which each is known in a program. */
const UNMODELLED: [what: string, inCode: RegExp][] = [
  ['the variable RS', /\bRS\s*=(?!=)/],
  ['a number format other than the usual one', /\b(OFMT|CONVFMT)\b/],
  ['a loop over an array that is a parameter', /\bfunction [^)]*[(, ](\w+)[,)][^]*\bin +\1\b/],
  ['running a command', /\bsystem\s*\(|\bprintf?\b[^;}\n|]*\|(?!\|)/],
];

export const awk: Command = defineCommand('awk', async (args, context) => {
  const options = readOptions(args, OPTIONS, OPTION_ERRORS, { optionsFirst: true });
  const operands = allOperands(options);
  const file = options.value('programFile');
  const program = file ? await context.fs.readFile(resolve(context.cwd, file)) : operands.shift();
  if (program === undefined) throw new CommandError('no program was given', 2);

  // An assignment in front of the first file does what `-v` would.
  const assignments = [
    ...options.values('separator').map((fs) => `FS=${fs}`),
    ...options.values('variables'),
  ];
  while (ASSIGNMENT.test(operands[0] ?? '')) assignments.push(...operands.splice(0, 1));
  if (operands.some((name) => ASSIGNMENT.test(name)))
    throw notModelled('an assignment between files');
  const isStdin = (name: string) => name === '-' || name === '/dev/stdin';
  if (operands.length > 1 && operands.some(isStdin))
    throw notModelled('standard input among files');

  const { start, variables } = splitAssignments(assignments);
  const files = operands.filter((name) => !isStdin(name));
  const result = await runOriginal(context, [...variables, mendProgram(start + program), ...files]);
  return {
    ...result,
    stdout: mendNumbers(result.stdout, program),
    exitCode: result.stderr.includes('No such file') ? 2 : result.exitCode,
  };
});

/** Separators are set by a `BEGIN` block at the start of the program, and the rest by `-v`. */
function splitAssignments(assignments: string[]) {
  let start = '';
  const variables: string[] = [];
  for (const assignment of assignments) {
    const [, name = '', value = ''] = ASSIGNMENT.exec(assignment) ?? [];
    if (SEPARATORS.includes(name))
      start += `BEGIN { ${name} = "${value.replaceAll('"', '\\"')}" }\n`;
    else variables.push('-v', assignment);
  }
  return { start, variables };
}

function mendProgram(program: string): string {
  // Literals are set aside, so that nothing inside one is taken for code.
  const literals: string[] = [];
  const code = program.replace(NOT_CODE, (literal) => `"${literals.push(literal) - 1}"`);
  for (const [what, pattern] of UNMODELLED) if (pattern.test(code)) throw notModelled(what);
  if (literals.some((literal) => /^"\/dev\/stderr"$/.test(literal)))
    throw notModelled('/dev/stderr');
  if (/\bs?printf\b/.test(code) && literals.some((literal) => /^".*%[-\d.]*[eE]/.test(literal)))
    throw notModelled("the format '%e'");

  const isArray = (name: string) =>
    new RegExp(`\\b${name}\\[|split\\([^;]*, *${name}\\b`).test(code);
  const counters = new Set<string>();
  const lengthOf = (call: string, name: string) => {
    if (!isArray(name)) return call;
    counters.add(
      `function __count_${name}(__key, __n) { for (__key in ${name}) __n++; return __n + 0 }`,
    );
    return `__count_${name}()`;
  };
  const mended = code
    .replace(/\blength\b(?!\s*\()/g, 'length($$0)')
    .replace(/\blength\((\w+)\)/g, lengthOf)
    // Merely naming an element creates it, as in `NR == FNR { seen[$0]; next }`.
    .replace(/(?<=[{;\n]\s*)\w+\[[^\]]*\](?=\s*[;}\n])/g, '$& = $&')
    .replace(/"(\d+)"/g, (_, index: string) => literals[Number(index)] ?? '')
    // A separator of one character is that character, and not a regular expression.
    .replace(/\bFS\s*=\s*"([.|+*?$(){}])"/g, 'FS = "[$1]"');
  return [mended, ...counters].join('\n');
}

/** Real awk gives six digits to a result that is joined to text, and two to an exponent. */
function mendNumbers(output: string, program: string): string {
  const computes = /[\w)\]]\s*[*/]\s*[\w($]|[+-]=/.test(program.replace(NOT_CODE, '""'));
  const asksForDigits = /%[-\d]*\.\d\d/.test(program);
  if (!computes || asksForDigits) return output;
  return output
    .replace(/\d+\.\d{13,}/g, (number) => String(Number(Number(number).toPrecision(6))))
    .replace(/(?<=\d\.\d+e[+-])\d\b/g, '0$&');
}
