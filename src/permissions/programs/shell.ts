// The shell's own commands, and the programs whose job is to run another.
import {
  each,
  operandsOf,
  splitArguments,
  usedTo,
  type Program,
  type ProgramTable,
  type Wrapper,
} from './program.ts';
import { mightExpand, usesOnly } from './safe-options.ts';
import { isPowerful } from './variables.ts';

const runsCommands = () => 'runs-commands' as const;

/** No rule with a star allows one of these, whatever it is given to run. */
const launcher = (wrapper?: Omit<Wrapper, 'seenThroughBy'>): Program => ({
  obstacle: runsCommands,
  wrapper: { ...wrapper, seenThroughBy: 'deny' },
});

const XARGS_VALUED = '-n -P -L -s -I -d -E -a';
const isXargsSafe = usesOnly({ flags: '-0rtx', numbers: '-nPLs', texts: '-d' });
/** xargs adds arguments that cannot be checked, so only these programs stay read-only after it. */
const SAFE_AFTER_XARGS = /^(echo|printf|wc|[ef]?grep|head|tail)$/;
const commandAfterXargs = (args: string[]) => splitArguments(args, XARGS_VALUED, true).operands;

export const SHELL_PROGRAMS: ProgramTable = {
  cd: {
    isReadOnly: (args) => args.length <= 1 && !args[0]?.startsWith('-'),
    takesGlobs: true,
    files: (args) => usedTo('read', args.length === 0 ? ['~'] : operandsOf(args)),
  },
  ...each('source . eval alias trap hash let enable mapfile readarray bind complete coproc shopt', {
    obstacle: runsCommands,
  }),
  // `set -a` exports every variable that is set afterwards.
  set: {
    obstacle: (args) =>
      args.some((arg) => /^([-+][a-zA-Z]*[ak]|allexport|keyword)/.test(arg))
        ? 'changes-the-shell'
        : undefined,
  },
  unset: { obstacle: (args) => (args.some(isPowerful) ? 'changes-the-shell' : undefined) },

  timeout: {
    wrapper: { seenThroughBy: 'read-only', valued: '-k -s --kill-after --signal', operands: 1 },
  },
  command: { wrapper: { seenThroughBy: 'read-only', unless: /^-[vV]/ } },
  builtin: { wrapper: { seenThroughBy: 'read-only' } },
  ...each('time nohup noglob', { wrapper: { seenThroughBy: 'allow' } }),
  nice: { wrapper: { seenThroughBy: 'allow', valued: '-n', unless: /^-n\d/ } },
  stdbuf: { wrapper: { seenThroughBy: 'allow', unless: /^-[ioe]$/ } },
  env: { wrapper: { seenThroughBy: 'paths', valued: '-u -C' } },
  ...each('sudo doas', { wrapper: { seenThroughBy: 'deny', valued: '-u -g -h -p -C -D' } }),
  xargs: {
    wrapper: { seenThroughBy: 'deny', valued: XARGS_VALUED },
    isReadOnly(args) {
      const command = commandAfterXargs(args);
      const own = args.slice(0, args.length - command.length);
      const isSafeCommand = SAFE_AFTER_XARGS.test(command[0] ?? 'echo');
      return (
        isSafeCommand &&
        isXargsSafe(own) &&
        !command.some(mightExpand) &&
        !own.some((arg) => arg.includes('\\'))
      );
    },
    obstacle: (args) => (commandAfterXargs(args)[0] === 'find' ? 'find-may-act' : undefined),
  },

  ...each('exec setsid strace script', launcher()),
  ...each('flock taskset', launcher({ operands: 1 })),
  watch: launcher({ valued: '-n' }),
  ionice: launcher({ valued: '-c -n' }),
};
