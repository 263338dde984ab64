// The programs that create, change and remove files.
import { basename } from 'pathe';
import {
  always,
  each,
  operandsOf,
  splitArguments,
  usedTo,
  type FileUse,
  type ProgramTable,
} from './program.ts';

const hasOptions = (args: string[]) => args.some((arg) => arg.startsWith('-'));
const writesOperands = (args: string[]) => usedTo('write', operandsOf(args));

function sourcesAndTarget(use: FileUse, args: string[]) {
  const paths = operandsOf(args);
  return [...usedTo(use, paths.slice(0, -1)), ...usedTo('write', paths.slice(-1))];
}

function copiesInDestination(args: string[]): string[] {
  const { options, operands } = splitArguments(args, '-t --target-directory');
  const named = options.find(({ flag }) => flag === '-t' || flag === '--target-directory')?.value;
  const sources = named ? operands : operands.slice(0, -1);
  return sources.map((source) => `${named ?? operands.at(-1)}/${basename(source)}`);
}

/** An option such as `-t` changes which operand is the destination, so Claude Code trusts none. */
const refuseOptions = (args: string[]) => (hasOptions(args) ? 'copy-options' : undefined);

export const EDITING_PROGRAMS: ProgramTable = {
  mkdir: { isSimpleEdit: always, files: writesOperands },
  touch: { isSimpleEdit: (args) => !hasOptions(args), files: writesOperands },
  ...each('rm rmdir', {
    isSimpleEdit: always,
    files: (args) => usedTo('remove', operandsOf(args)),
  }),
  cp: {
    isSimpleEdit: always,
    obstacle: refuseOptions,
    files: (args) => sourcesAndTarget('copy', args),
    copies: copiesInDestination,
  },
  mv: {
    obstacle: refuseOptions,
    files: (args) => sourcesAndTarget('edit', args),
    copies: copiesInDestination,
  },
  tee: {
    files: (args) =>
      writesOperands(args).filter(({ path }) => !/^\/dev\/(null|stdout|stderr|tty)$/.test(path)),
  },
};
