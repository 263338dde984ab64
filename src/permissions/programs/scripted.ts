// sed, awk and jq each take a little program as an argument. Such a program can write files or run
// commands, so only its plainest forms count as harmless.
import {
  each,
  operandsOf,
  splitArguments,
  usedTo,
  type NamedFile,
  type ProgramTable,
} from './program.ts';
import { mightExpand } from './safe-options.ts';

/** Prints lines by number, as `1,5p;9p` does. */
const PRINTS_LINES = /^(\d+(,\d+)?)?p(;\s*(\d+(,\d+)?)?p)*$/;
/** One substitution, written with slashes, whose flags neither write nor run anything. */
const SUBSTITUTES = /^s\/(\\[^/]|[^/\\])*\/(\\[^/]|[^/\\])*\/[gpimIM]*[1-9]?[gpimIM]*$/;
/** Text in a substitution that Claude Code might mistake for another command of sed's. */
const LOOKS_LIKE_MORE = /[{};\n]|[^ -~]|\/[!#]|\s[weWE]\b|\\[+|#%@]/;

/** A file's name that would be a dangerous script: `web/a.js` is `w` with a file, and so on. */
const LOOKS_LIKE_A_SCRIPT = /^\d*[ewW]|^[rs]\/|^y\W|^[acdghilnpqrtxz]$|^(?=.*[ewEW]).*y./;

function readSed(args: string[]) {
  // On macOS, `-i` takes a suffix for backups, which is usually written as an empty argument.
  const given = args.filter((arg, index) => arg !== '' || args[index - 1] !== '-i');
  const { options, operands } = splitArguments(given, '-e -f --expression --file');
  const flags = options.map(({ flag }) => flag);
  // In `sed -ne /a/p`, the `-e` is seen but its value is not skipped, so that is taken for a file.
  const isScriptGiven = flags.some((flag) => /^(-[nEr]*[ef]|--expression|--file)$/.test(flag));
  const [script = '', ...files] = isScriptGiven ? ['', ...operands] : operands;
  const scriptFiles = options.flatMap(
    ({ flag, value }) => (/^-(f|-file)$/.test(flag) && value) || [],
  );
  return { flags, script, files, scriptFiles };
}

function printsLines(args: string[]): boolean {
  const { flags, script } = readSed(args);
  return (
    flags.some((flag) => /^(-[Erz]*n|--quiet|--silent)/.test(flag)) &&
    flags.every((flag) => /^(-[nErz]+|--quiet|--silent|--regexp-extended)$/.test(flag)) &&
    PRINTS_LINES.test(script)
  );
}

function substitutes(args: string[], allowedFlags: RegExp): boolean {
  const { flags, script } = readSed(args);
  return (
    flags.every((flag) => allowedFlags.test(flag)) &&
    SUBSTITUTES.test(script) &&
    !LOOKS_LIKE_MORE.test(script)
  );
}

/**
 * On macOS, `sed -i SCRIPT FILE` takes SCRIPT for a backup's suffix and FILE for the script. Claude
 * Code checks that reading too, on every system.
 */
function mightRunItsFile(args: string[]): boolean {
  const { script, files } = readSed(args);
  return args[args.indexOf(script) - 1] === '-i' && LOOKS_LIKE_A_SCRIPT.test(files[0] ?? '');
}

/** Unless it only prints lines, sed is taken to write its files, with or without `-i`. */
function filesOfSed(args: string[]): NamedFile[] {
  const { files, scriptFiles } = readSed(args);
  const onlyReads = printsLines(args) && !files.some((file) => file.includes('*'));
  return [...usedTo('read', scriptFiles), ...usedTo(onlyReads ? 'read' : 'edit', files)];
}

const AWK_RUNS_CODE = /^-f|\bsystem\s*\(|[^|]\|\s*("|getline)/;

function filesOfAwk(args: string[]): NamedFile[] {
  const { options, operands } = splitArguments(args, '-F -v -f');
  const programFile = options.find(({ flag }) => flag === '-f')?.value;
  return usedTo('read', programFile ? [programFile, ...operands] : operands.slice(1));
}

/** Claude Code skips only one of the two values of `--arg`, and takes the other for the filter. */
const operandsOfJq = (args: string[]) => operandsOf(args, '--arg --argjson --indent');
const JQ_LOADS_CODE = /^(-f|-L|--from-file|--rawfile|--slurpfile)$|\b(include|import|system\()/;

export const SCRIPTED_PROGRAMS: ProgramTable = {
  sed: {
    files: filesOfSed,
    isReadOnly(args) {
      const filtersInput = readSed(args).files.length === 0;
      const isHarmless =
        printsLines(args) || (filtersInput && substitutes(args, /^(-[Er]|--regexp-extended)$/));
      return isHarmless && !args.some(mightExpand);
    },
    isSimpleEdit: (args) =>
      !args.includes('') &&
      !mightRunItsFile(args) &&
      substitutes(args, /^(-[Eri]+|--regexp-extended|--in-place)$/),
  },
  ...each('awk gawk', {
    files: filesOfAwk,
    obstacle: (args, hasGlob) =>
      hasGlob || args.some((arg) => AWK_RUNS_CODE.test(arg)) ? 'runs-commands' : undefined,
  }),
  jq: {
    files: (args) => usedTo('read', operandsOfJq(args).slice(1)),
    isReadOnly: (args) =>
      operandsOfJq(args).length > 0 && !args.some((arg) => /\benv\b|\$ENV\b/.test(arg)),
    obstacle: (args) => (args.some((arg) => JQ_LOADS_CODE.test(arg)) ? 'runs-commands' : undefined),
  },
};
