// GNU sed. This file handles its options and files, parse.ts reads the script, and editor.ts runs it.
import { basename, dirname, resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import { readOptions } from '../../../shell-syntax/options.ts';
import { encode } from '../bytes.ts';
import { CommandError, OPTION_ERRORS } from '../errors.ts';
import { readInput, requireInput, STDIN } from '../input.ts';
import { Printer } from '../printer.ts';
import type { Utility, UtilityCall } from '../utility.ts';
import { Editor } from './editor.ts';
import { linesIn, LineWriter } from './lines.ts';
import { parseScript } from './parse.ts';

const OPTIONS = {
  expressions: '-e= --expression=',
  scriptFiles: '-f= --file=',
  quiet: '-n --quiet --silent',
  extended: '-E -r --regexp-extended',
  inPlace: '-i[=] --in-place[=]',
  separate: '-s --separate',
  nulLines: '-z --null-data',
  noEffect: '-u --unbuffered',
};
const DEVICES = ['/dev/stdout', '/dev/stderr', '/dev/null'];
const UNREADABLE = 2;

export const sed: Utility = (call) => {
  const { cwd, printer, workspace } = call;
  const options = readOptions(call.args, OPTIONS, OPTION_ERRORS);
  const names = allOperands(options);
  const given = options.given
    .filter(({ name }) => name === 'expressions' || name === 'scriptFiles')
    .map(({ name, value }) => (name === 'expressions' ? value : requireInput(call, value)));
  const source = given.length > 0 ? given.join('\n') : names.shift();
  if (source === undefined) throw new CommandError('no script was given', 1);
  const script = parseScript(source, { extended: options.has('extended') });
  const backupSuffix = options.value('inPlace');
  if (backupSuffix !== undefined && names.length === 0) throw new CommandError('no input files', 1);

  // A file that `w` names is emptied at the start, even if no line is ever written to it.
  const isFile = (name: string) => !DEVICES.includes(name);
  for (const { command, argument } of script)
    if (command === 'w' && isFile(argument)) workspace.files.write(resolve(cwd, argument), '');

  const separator = options.has('nulLines') ? '\0' : '\n';
  const writerTo = (target: Printer) =>
    new LineWriter((text) => target.write('stdout', text), separator);
  const stdout = writerTo(printer);
  const surroundings = {
    separator,
    isQuiet: options.has('quiet') || source.startsWith('#n\n'),
    readFile: (name: string) => readInput(call, name).text ?? '',
    writeLine(name: string, text: string) {
      if (name === '/dev/stdout') stdout.line(text);
      else if (name === '/dev/stderr') printer.write('stderr', text + separator);
      else if (isFile(name))
        workspace.files.write(resolve(cwd, name), encode(text + separator), { append: true });
    },
  };

  let status = 0;
  function readLines(name: string) {
    const { text, problem } = readInput(call, name);
    if (text !== undefined) return linesIn(text, name, separator);
    printer.warn(`sed: can't read ${name}: ${problem}`);
    status = UNREADABLE;
    return undefined;
  }

  const inputs = names.length > 0 ? names : [STDIN];
  const isSeparate = options.has('separate') || backupSuffix !== undefined;
  for (const group of isSeparate ? inputs.map((name) => [name]) : [inputs]) {
    const contents = group.map(readLines).filter((lines) => lines !== undefined);
    if (contents.length === 0) continue;
    const edited = new Printer();
    const output = backupSuffix === undefined ? stdout : writerTo(edited);
    const editor = new Editor(script, contents.flat(), { ...surroundings, output });
    editor.run();
    if (backupSuffix !== undefined) replaceFile(call, group[0] ?? '', edited.bytes(), backupSuffix);
    if (editor.exitCode !== undefined) return editor.exitCode || status;
  }
  return status;
};

/** As with the real one, a symlink is replaced by a file, and what it led to is left alone. */
function replaceFile(call: UtilityCall, name: string, bytes: Uint8Array, suffix: string): void {
  const { files } = call.workspace;
  const path = resolve(call.cwd, name);
  const mode = files.stat(path)?.mode ?? 0o644;
  if (suffix) {
    const pattern = suffix.includes('*') ? suffix : `*${suffix}`;
    files.rename(path, resolve(dirname(path), pattern.split('*').join(basename(path))));
  } else if (files.lstat(path)?.kind === 'symlink') {
    files.remove(path);
  }
  files.write(path, bytes);
  files.chmod(path, mode);
}
