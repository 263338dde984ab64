// The real jq, built for WebAssembly. Its package takes one input and no files, and trims what jq
// prints. So this reads the files for it, and asks for JSON even when the caller wants raw text.
import { loadJq } from 'jq-wasm';
import { allOperands } from '../../shell-syntax/arguments.ts';
import { readOptions } from '../../shell-syntax/options.ts';
import { notModelled, OPTION_ERRORS } from './errors.ts';
import { readInput, requireInput, STDIN } from './input.ts';
import type { Utility } from './utility.ts';

/** The options that jq is given as they are, by their long names. */
const PASSED_ON = {
  'compact-output': '-c --compact-output',
  'exit-status': '-e --exit-status',
  'null-input': '-n --null-input',
  'raw-input': '-R --raw-input',
  slurp: '-s --slurp',
  'sort-keys': '-S --sort-keys',
  stream: '--stream',
  tab: '--tab',
};
const OPTIONS = {
  ...PASSED_ON,
  raw: '-r --raw-output',
  joined: '-j --join-output',
  fromFile: '-f --from-file',
  indent: '--indent=',
  monochrome: '-M --monochrome-output',
};
/** These take a name and a value, which the reader of options cannot do. */
const TAKES_TWO = ['--arg', '--argjson'];
/** A line that starts with anything else continues the value before it. */
const NEXT_VALUE = /\n(?=[^\s\]}])/;
const UNREADABLE = 2;

export const jq: Utility = async (call) => {
  const { printer, env, workspace } = call;
  const { variables, others } = takeVariables(call.args);
  const options = readOptions(others, OPTIONS, OPTION_ERRORS);
  const [program = '.', ...names] = allOperands(options);
  const query = options.has('fromFile') ? requireInput(call, program) : program;
  if (/(?<![.\w"])input_filename/.test(query)) throw notModelled('input_filename');
  if (options.value('indent') === '0') throw notModelled("the option '--indent 0'");

  const readsStdin = names.length === 0 && (!options.has('null-input') || /\binput/.test(query));
  const inputs = (readsStdin ? [STDIN] : names).map((name) => {
    const { text, problem } = readInput(call, name);
    if (problem) printer.warn(`jq: error: Could not open file ${name}: ${problem}`);
    return text;
  });

  const passedOn = (Object.keys(PASSED_ON) as (keyof typeof PASSED_ON)[]).filter(options.has);
  const flags = [
    ...passedOn.map((name) => `--${name}`),
    ...options.values('indent').flatMap((width) => ['--indent', width]),
    ...variables,
  ];
  const engine = await loadJq({ wasmModule: await workspace.hosts.loadJq() });
  const { stdout, stderr, exitCode } = engine.raw(
    inputs.join(''),
    withEnvironment(query, env),
    flags,
  );

  const isRaw = options.has('raw') || options.has('joined');
  for (const value of stdout ? stdout.split(NEXT_VALUE) : []) {
    const text = isRaw && value.startsWith('"') ? String(JSON.parse(value)) : value;
    printer.write('stdout', options.has('joined') ? text : `${text}\n`);
  }
  if (stderr) printer.warn(stderr.replaceAll('/dev/stdin', () => names.at(-1) ?? '<stdin>'));
  return inputs.includes(undefined) ? UNREADABLE : exitCode;
};

function takeVariables(args: string[]) {
  const variables: string[] = [];
  const others: string[] = [];
  const unread = [...args];
  for (let arg = unread.shift(); arg !== undefined; arg = unread.shift()) {
    if (TAKES_TWO.includes(arg)) variables.push(arg, ...unread.splice(0, 2));
    else others.push(arg);
  }
  return { variables, others };
}

/** The package has no way to set jq's environment, so a query that reads it gets a definition. */
function withEnvironment(query: string, env: ReadonlyMap<string, string>): string {
  if (!/\$ENV|(?<![.\w"])env\b/.test(query)) return query;
  return `${JSON.stringify(Object.fromEntries(env))} as $ENV | def env: $ENV; ${query}`;
}
