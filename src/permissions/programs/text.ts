// The programs that print files, or facts about them.
import {
  always,
  each,
  none,
  operandsOf,
  splitArguments,
  usedTo,
  type Program,
  type ProgramTable,
} from './program.ts';
import { usesOnly } from './safe-options.ts';

/** These options name a further file to read, as in `diff --from-file=.env`. */
const NAMES_A_FILE = /^--(from-file|to-file|files0-from|exclude-from)$/;

/**
 * Every operand is a file. The value of an option that is not in `valued` is taken for one too, so
 * the 5 in `head -n 5` is checked as a path.
 */
function readsOperands(valued?: string): Program['files'] {
  return (args) => {
    const { options } = splitArguments(args, valued);
    const named = options.flatMap(({ flag, value }) => (NAMES_A_FILE.test(flag) && value) || []);
    const paths = [...operandsOf(args, valued), ...named];
    return usedTo(
      'read',
      paths.filter((path) => path !== '/dev/stdin'),
    );
  };
}

const reader: Program = { isReadOnly: always, files: readsOperands() };
const globReader: Program = { ...reader, takesGlobs: true };

export const TEXT_PROGRAMS: ProgramTable = {
  ...each('cat head tail wc stat strings hexdump od nl rev cmp diff', globReader),
  ...each('fold expand unexpand fmt comm numfmt tsort pr', reader),
  cut: { ...globReader, files: readsOperands('-d -f -c -b --delimiter --fields') },
  column: { ...globReader, files: readsOperands('-s -o -c') },
  tac: { ...globReader, files: readsOperands('-s') },
  paste: { ...reader, files: readsOperands('-d') },

  ls: {
    ...globReader,
    files(args) {
      const paths = operandsOf(args);
      return usedTo('read', paths.length > 0 ? paths : ['.']);
    },
  },
  // These look at files too, but Claude Code does not know which. It can only guess.
  ...each('du realpath readlink', { isReadOnly: always, takesGlobs: true }),
  ...each('df basename dirname tr', {
    isReadOnly: always,
    takesGlobs: true,
    suspectArguments: none,
  }),

  uniq: {
    ...reader,
    // A second operand would be a file to write, and Claude Code allows none at all.
    isReadOnly: (args) =>
      /^((-[a-zA-Z]+|--[\w-]+(=\S+)?|-[fsw] \d+) )*$/.test(args.map((arg) => `${arg} `).join('')),
  },
  sort: {
    ...reader,
    isReadOnly: usesOnly({
      flags: `-bdfgiMhnRrVcCmsuz --ignore-leading-blanks --dictionary-order --ignore-case
        --general-numeric-sort --ignore-nonprinting --month-sort --human-numeric-sort --numeric-sort
        --random-sort --reverse --version-sort --check --merge --stable --unique --zero-terminated
        --help --version`,
      numbers: '--batch-size --parallel',
      texts: '-kSt --sort --key --buffer-size --field-separator',
    }),
  },
  file: {
    ...reader,
    isReadOnly: usesOnly({
      flags: `-bchiklLnprsv0 --brief --mime --mime-type --mime-encoding --dereference
        --no-dereference --keep-going --help --version`,
      texts: '-F',
    }),
  },
  base64: {
    ...reader,
    isReadOnly: usesOnly({
      flags: '-dD --decode --ignore-garbage --help --version',
      numbers: '-wb --wrap',
      texts: '-i',
    }),
  },
  ...each('md5sum sha1sum sha256sum', {
    ...globReader,
    isReadOnly: usesOnly({
      flags: `-bctzw --binary --check --tag --text --zero --ignore-missing --quiet --status --strict
        --warn --help --version`,
    }),
  }),
  man: {
    ...reader,
    isReadOnly: usesOnly({
      flags: '-adfhkw --apropos --whatis --all',
      texts: '-sS',
      operands: (pages) => pages.every((page) => !page.includes('/')),
    }),
  },
};
