import init, {
  PositionEncoding,
  Workspace as Linter,
  type Diagnostic,
} from '@astral-sh/ruff-wasm-web';
import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { messageOf } from '../../../text/error-message.ts';
import type { Exit } from '../../exit.ts';
import { displayPath } from '../../paths.ts';
import type { Invocation } from '../../program.ts';
import { notModelled, parseOptions, ProgramError } from './options.ts';
import { badSettings, readSettings } from './ruff-settings.ts';

const OPTIONS = {
  select: '--select=',
  ignore: '--ignore=',
  format: '--output-format=',
  quiet: '-q --quiet',
  noCache: '-n --no-cache',
};

/** A selector is a linter's letters and the start of a number: `E4` takes E401, `E` not ERA001. */
const selects = (selector: string, code: string) =>
  selector === 'ALL' || (code.startsWith(selector) && /^\d*$/.test(code.slice(selector.length)));

function describe(name: string, { code, message, start_location: at }: Diagnostic): string {
  const rule = code === 'invalid-syntax' ? `${code}:` : code;
  return `${name}:${at.row}:${at.column}: ${rule} ${message}\n`;
}

function createLinter(settings: object): Linter {
  try {
    return new Linter(settings, PositionEncoding.Utf32);
  } catch (error) {
    throw badSettings(messageOf(error).replace(/^Error: /, ''));
  }
}

function check({ args, cwd, workspace: { files } }: Invocation): Exit {
  const options = parseOptions('ruff', args.slice(1), OPTIONS);
  const operands = allOperands(options);
  if (options.values('format').some((format) => format !== 'concise')) {
    throw notModelled('ruff', 'any output format but concise');
  }
  const { settings, isExcluded, ignoredIn } = readSettings(files, cwd);
  const listed = (name: 'select' | 'ignore') =>
    options.values(name).flatMap((value) => value.split(','));
  const chosen = options.has('select') && {
    select: listed('select'),
    'extend-select': [],
    ignore: [],
  };

  const paths = (operands.length > 0 ? operands : ['.']).flatMap((operand) => {
    const path = resolve(cwd, operand);
    if (files.stat(path)?.kind !== 'directory') return [path];
    const isSource = (it: string) => it.endsWith('.py') && files.stat(it)?.kind === 'file';
    return [...files.walk(path)].filter((it) => isSource(it) && !isExcluded(it));
  });

  const linter = createLinter({ ...settings, lint: { ...settings.lint, ...chosen } });
  const findings = [...new Set(paths)].sort().flatMap((path) => {
    const name = displayPath(cwd, path);
    if (!files.stat(path)) return [`${name}:1:1: E902 No such file or directory (os error 2)\n`];
    const ignored = [...ignoredIn(path), ...listed('ignore')];
    const diagnostics: Diagnostic[] = linter.check(files.readText(path));
    return diagnostics
      .filter(({ code }) => !ignored.some((selector) => selects(selector, code ?? '')))
      .sort(({ start_location: a }, { start_location: b }) => a.row - b.row || a.column - b.column)
      .map((diagnostic) => describe(name, diagnostic));
  });
  linter.free();

  const { length } = findings;
  const summary = length ? `Found ${length} error${length > 1 ? 's' : ''}.` : 'All checks passed!';
  return {
    stdout: findings.join('') + (options.has('quiet') ? '' : `${summary}\n`),
    stderr: paths.length > 0 ? '' : 'warning: No Python files found under the given path(s)\n',
    exitCode: length > 0 ? 1 : 0,
  };
}

export async function ruff(invocation: Invocation): Promise<Exit> {
  const [subcommand = ''] = invocation.args;
  if (subcommand !== 'check' && subcommand !== '--version') {
    throw notModelled('ruff', `\`${`ruff ${subcommand}`.trim()}\``, 'Only `ruff check` is.');
  }
  try {
    await init({ module_or_path: await invocation.workspace.hosts.python.loadRuff() });
  } catch (error) {
    throw new ProgramError(`Ruff could not start. ${messageOf(error)}`, 127);
  }
  if (subcommand === 'check') return check(invocation);
  return { stdout: `ruff ${Linter.version()}\n`, stderr: '', exitCode: 0 };
}
