// The programs that report on the machine, or print what they are given. None of them names files.
import { always, each, none, onlyAs, type ProgramTable } from './program.ts';
import { mightExpand, usesOnly } from './safe-options.ts';

/** bash evaluates a number's text as arithmetic, which can run a command, so it must be a number. */
function isPlainPrintf(args: string[]): boolean {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  if (/^-./.test(args[0] ?? '') && args[0] !== '--') return false;
  if (/\$|\\[uU]|%[^%a-zA-Z]*[*n]/.test(format)) return false;
  const takesNumbers = /%[^%a-zA-Z]*[diouxXeEfFgG]/.test(format.replaceAll('%%', ''));
  return !takesNumbers || values.every((value) => /^-?\d+(\.\d+)?$/.test(value));
}

function isPlainTest(args: string[]): boolean {
  const comparesNumbers = args.some((arg) => /^-(eq|ne|[lg][te])$/.test(arg));
  if (comparesNumbers && !args.every((arg) => /^(-[a-z]{2}|-?\d+)$/.test(arg))) return false;
  return !args.some((arg) => mightExpand(arg) || /^(-[aovR]|--.+)$/.test(arg));
}

const isPsSafe = usesOnly({
  flags: '-acdfjlmwyAFHLNTV --forest --no-headers --help --version',
  texts: '-gnpqstuCGU --sort --pid --user',
  operands: (operands) => operands.every((operand) => /^([a-df-zA-Z]+|\d+)$/.test(operand)),
});

/** An `e` can print each process's environment, so it is safe only in the likes of `ps -ef`. */
const isPsReadOnly = (args: string[]) =>
  isPsSafe(args) || args.every((arg) => /^(-[efFH]+|--forest)$/.test(arg));

const isLogsSafe = usesOnly({
  flags: '-ft --follow --timestamps --details',
  texts: '-n --tail --since --until',
});
const isInspectSafe = usesOnly({ flags: '-s --size', texts: '-f --format --type' });

function isDockerReadOnly([subcommand, ...args]: string[]): boolean {
  if (subcommand === 'logs') return isLogsSafe(args);
  if (subcommand === 'inspect') return isInspectSafe(args);
  const namesAnotherHost = args.some((arg) => /^(-H|--host|--context|--config)/.test(arg));
  return (subcommand === 'ps' || subcommand === 'images') && !namesAnotherHost;
}

export const SYSTEM_PROGRAMS: ProgramTable = {
  ...each('id uname free locale groups nproc uptime cal sleep expr seq', { isReadOnly: always }),
  ...each('true false type', { isReadOnly: always, suspectArguments: none }),
  echo: { isReadOnly: always, takesGlobs: true, suspectArguments: none },
  printf: { isReadOnly: isPlainPrintf, suspectArguments: none },
  test: { isReadOnly: isPlainTest, suspectArguments: none },
  '[': { suspectArguments: none },
  docker: { isReadOnly: isDockerReadOnly },

  ...each('pwd whoami', onlyAs(/^$/)),
  claude: onlyAs(/^(-h|--help)$/),
  arch: onlyAs(/^(-h|--help)?$/),
  history: onlyAs(/^\d*$/),
  ip: onlyAs(/^addr$/),
  ifconfig: onlyAs(/^([a-zA-Z][\w.-]*)?$/),

  which: { isReadOnly: usesOnly({ flags: '-as' }), suspectArguments: none },
  help: { isReadOnly: usesOnly({ flags: '-d' }) },
  date: {
    isReadOnly: usesOnly({
      flags: '-IRu --utc --universal --debug --rfc-email --help --version',
      texts: '-dr --date --rfc-3339 --reference',
      also: /^--iso-8601(=\w+)?$/,
      // Any operand but a format would set the clock.
      operands: (operands) => operands.every((operand) => operand.startsWith('+')),
    }),
  },
  hostname: {
    isReadOnly: usesOnly({
      flags: `-aAdfiIsVh --fqdn --short --domain --long --ip-address --all-ip-addresses --alias
        --help --version`,
      operands: (operands) => operands.length === 0,
    }),
  },
  ps: { isReadOnly: isPsReadOnly },
  pgrep: {
    isReadOnly: usesOnly({
      flags: '-acfilnovwx --full --list-name --list-full --count --exact --newest --oldest',
      texts: '-dgGPstuUF',
    }),
  },
  lsof: { isReadOnly: usesOnly({ flags: '-abghilnorstvxCEFHKLNOPQRSTUVX', texts: '-cdekpuA' }) },
  ss: {
    isReadOnly: usesOnly({
      flags: '-aehilmnopstuwx46H --tcp --udp --listening --numeric --processes --all --summary',
    }),
  },
  netstat: { isReadOnly: usesOnly({ flags: '-agilLmnrsv', texts: '-fI' }) },
  tput: {
    isReadOnly: usesOnly({
      flags: '-Vx',
      texts: '-T',
      operands: (operands) => !operands.some((operand) => /^(init|reset|clear)$/.test(operand)),
    }),
  },
};
