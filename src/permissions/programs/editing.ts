// The programs that create, change and remove files.
import { always, each, operandsOf, usedTo, type FileUse, type ProgramTable } from './program.ts';

const hasOptions = (args: string[]) => args.some((arg) => arg.startsWith('-'));
const writesOperands = (args: string[]) => usedTo('write', operandsOf(args));

function sourcesAndTarget(use: FileUse, args: string[]) {
  const paths = operandsOf(args);
  return [...usedTo(use, paths.slice(0, -1)), ...usedTo('write', paths.slice(-1))];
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
  },
  mv: {
    obstacle: refuseOptions,
    files: (args) => sourcesAndTarget('edit', args),
  },
  tee: {
    files: (args) =>
      writesOperands(args).filter(({ path }) => !/^\/dev\/(null|stdout|stderr|tty)$/.test(path)),
  },
};
