// just-bash's xargs knows neither quotes nor attached values such as `-n1`, and has its own statuses.
import { defineCommand, type Command } from 'just-bash/browser';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { readOptions, type Options } from '../../../shell-syntax/options.ts';
import { CANNOT_RUN, concatenate, NOT_FOUND, type Exit, type Output } from '../../exit.ts';
import { linesOf } from '../../utilities/bytes.ts';
import { CommandError, OPTION_ERRORS, wholeNumber } from '../../utilities/errors.ts';
import { stdinOf } from './context.ts';
import { runCommand } from './run-command.ts';

const OPTIONS = {
  nul: '-0 --null',
  delimiter: '-d= --delimiter=',
  placeholder: '-I= -i[={}] --replace[={}]',
  maxArguments: '-n= --max-args=',
  maxLines: '-L= --max-lines=',
  skipIfEmpty: '-r --no-run-if-empty',
  verbose: '-t --verbose',
  // The commands run one after another, which is one of the orders that the real xargs can give.
  processes: '-P= --max-procs=',
};
type XargsOptions = Options<keyof typeof OPTIONS>;

const SOME_COMMAND_FAILED = 123;
/** A command that ends with this status asks xargs to stop. */
const ABORT = 255;
const ABORTED = 124;
const ESCAPED_DELIMITERS: Record<string, string> = { '\\n': '\n', '\\t': '\t', '\\0': '\0' };
const QUOTED = /'([^']*)'|"([^"]*)"|\\(.)|['"]/g;
const WORD = /(?:'[^']*'|"[^"]*"|\\.|\S)+/g;

export const xargs: Command = defineCommand('xargs', async (args, context) => {
  const options = readOptions(args, OPTIONS, OPTION_ERRORS, { optionsFirst: true });
  const operands = allOperands(options);
  const command = operands.length > 0 ? operands : ['echo'];
  const lines = readItems(stdinOf(context).toString(), options);

  const outputs: Output[] = [];
  let exitCode = 0;
  for (const argv of commandLines(command, lines, options)) {
    if (options.has('verbose')) outputs.push({ stdout: '', stderr: `${argv.join(' ')}\n` });
    const result = await runCommand(context, argv, { stdin: '' });
    outputs.push(result);
    if (neverStarted(argv, result)) return { ...concatenate(outputs), exitCode: result.exitCode };
    if (result.exitCode === ABORT) {
      const stderr = `xargs: ${argv[0]}: exited with status ${ABORT}; aborting\n`;
      return { ...concatenate([...outputs, { stdout: '', stderr }]), exitCode: ABORTED };
    }
    if (result.exitCode !== 0) exitCode = SOME_COMMAND_FAILED;
  }
  return { ...concatenate(outputs), exitCode };
});

/** A script can end with these statuses too, but then the shell's message does not name it. */
const neverStarted = ([name = '']: string[], { exitCode, stderr }: Exit) =>
  [CANNOT_RUN, NOT_FOUND].includes(exitCode) &&
  [`bash: ${name}: `, `bash: '${name}' `].some((start) => stderr.startsWith(start));

/** The input's items, in a list for each line. */
function readItems(input: string, { has, value }: XargsOptions): string[][] {
  const delimiter = has('nul') ? '\0' : value('delimiter');
  if (delimiter)
    return linesOf(input, ESCAPED_DELIMITERS[delimiter] ?? delimiter).map((item) => [item]);
  return linesOf(input)
    .filter((line) => line.trim())
    .map((line) =>
      (has('placeholder') ? [line.trimStart()] : (line.match(WORD) ?? [])).map(unquote),
    );
}

function unquote(word: string): string {
  return word.replace(QUOTED, (quote, single?: string, double?: string, escaped?: string) => {
    const text = single ?? double ?? escaped;
    if (text !== undefined) return text;
    const kind = quote === "'" ? 'single' : 'double';
    throw new CommandError(
      `unmatched ${kind} quote; by default quotes are special to xargs unless you use the -0 option`,
      1,
    );
  });
}

function commandLines(command: string[], lines: string[][], { has, value }: XargsOptions) {
  const placeholder = value('placeholder');
  if (placeholder)
    return lines.flat().map((item) => command.map((word) => word.split(placeholder).join(item)));
  if (lines.length === 0) return has('skipIfEmpty') ? [] : [command];

  const units = has('maxLines') ? lines : lines.flat().map((item) => [item]);
  const size = wholeNumber(value('maxLines') ?? value('maxArguments')) || units.length;
  return Array.from({ length: Math.ceil(units.length / size) }, (_, batch) => [
    ...command,
    ...units.slice(batch * size, (batch + 1) * size).flat(),
  ]);
}
