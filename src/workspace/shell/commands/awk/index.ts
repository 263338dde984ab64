// Mends just-bash's awk, by changing the arguments and the program that it is given.
import { defineCommand, type Command } from 'just-bash/browser';
import { resolve } from 'pathe';
import { allOperands } from '../../../../shell-syntax/arguments.ts';
import { readOptions } from '../../../../shell-syntax/options.ts';
import { CommandError, notModelled, OPTION_ERRORS } from '../../../utilities/errors.ts';
import { runOriginal, stdinOf } from '../context.ts';
import { roundResults } from './numbers.ts';
import { mendProgram } from './program.ts';

const OPTIONS = { separator: '-F=', variables: '-v=', programFile: '-f=' };
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** `-v` has no effect on these. */
const SEPARATORS = ['FS', 'OFS', 'ORS', 'RS'];

export const awk: Command = defineCommand('awk', async (args, context) => {
  const options = readOptions(args, OPTIONS, OPTION_ERRORS, { optionsFirst: true });
  const operands = allOperands(options);
  const file = options.value('programFile');
  const program = file ? await context.fs.readFile(resolve(context.cwd, file)) : operands.shift();
  if (program === undefined) throw new CommandError('no program was given', 2);

  // An assignment in front of the first file is treated like `-v`, so `BEGIN` sees it too early.
  const assignments = [
    ...options.values('separator').map((fs) => `FS=${fs}`),
    ...options.values('variables'),
  ];
  while (ASSIGNMENT.test(operands[0] ?? '')) assignments.push(...operands.splice(0, 1));
  if (operands.some((name) => ASSIGNMENT.test(name)))
    throw notModelled('an assignment between files');
  if (assignments.includes('FS=')) throw notModelled('an empty separator');
  const isStdin = (name: string) => name === '-' || name === '/dev/stdin';
  if (operands.length > 1 && operands.some(isStdin))
    throw notModelled('standard input among files');

  const { start, variables } = splitAssignments(assignments);
  const files = operands.filter((name) => !isStdin(name));
  const result = await runOriginal(context, [...variables, mendProgram(start + program), ...files]);
  async function readInput() {
    const read = (name: string) => context.fs.readFile(resolve(context.cwd, name)).catch(() => '');
    const inputs = files.length > 0 ? await Promise.all(files.map(read)) : [stdinOf(context)];
    return [...inputs, ...assignments].join('\n');
  }
  return {
    ...result,
    stdout: await roundResults(result.stdout, program, readInput),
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
