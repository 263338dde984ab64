// One simple command, and what the table of programs says about it.
import { basename } from 'pathe';
import { spell, valuesOf, type Word } from '../../shell-syntax/words.ts';
import type { Obstacle } from '../obstacle.ts';
import { CHECKS, usedTo, splitArguments, type Check, type NamedFile } from '../programs/program.ts';
import { programNamed } from '../programs/table.ts';

export interface Command {
  /** The `NAME=value` assignments that come before the program's name. */
  assignments: (Word & { name: string })[];
  words: Word[];
  /** Whether its standard input comes from a pipe, a here-string or a here-document. */
  isFedText?: boolean;
}

const MAX_WRAPPERS = 12;

export function textOf({ assignments, words }: Command): string {
  return [...assignments.map(({ name, spelling }) => `${name}=${spelling}`), spell(words)].join(
    ' ',
  );
}

/**
 * Lists a command's words, and then those of each command that it wraps, as far in as a check looks.
 * For a deny rule, `sudo nice rm a` also gives `nice rm a` and `rm a`.
 */
export function layersOf({ words }: Command, check: Check): Word[][] {
  const layers = [];
  for (let layer = words; layer.length > 0; layer = wrappedBy(layer, check)) {
    if (layers.push(layer) > MAX_WRAPPERS) break;
  }
  return layers;
}

function wrappedBy(words: Word[], check: Check): Word[] {
  const name = words[0]?.value ?? '';
  const { wrapper } = programNamed(check === 'deny' ? basename(name) : name);
  if (!wrapper || CHECKS.indexOf(check) < CHECKS.indexOf(wrapper.seenThroughBy)) return [];
  const args = valuesOf(words.slice(1));
  if (wrapper.unless?.test(args[0] ?? '')) return [];

  const { options, operands } = splitArguments(args, wrapper.valued, true);
  if (check === 'read-only' && options.some(({ value }) => value !== undefined)) return [];
  const rest = words.slice(words.length - operands.length + (wrapper.operands ?? 0));
  // `env` and `sudo` take assignments before the command, and only the wary checks look past those.
  const skipsAssignments = check === 'paths' || check === 'deny';
  const start = skipsAssignments ? rest.findIndex(({ value }) => !/^\w+=/.test(value)) : 0;
  return start === -1 ? [] : rest.slice(start);
}

/** The innermost command that a check can see, with its entry in the table of programs. */
export function unwrap(command: Command, check: Check) {
  const words = layersOf(command, check).at(-1) ?? [];
  const [name = '', ...args] = valuesOf(words);
  return {
    name,
    args,
    words,
    program: programNamed(name),
    hasGlob: words.some(({ glob }) => glob),
  };
}

export function isReadOnly(command: Command): boolean {
  const { program, args, hasGlob } = unwrap(command, 'read-only');
  return Boolean((program.takesGlobs || !hasGlob) && program.isReadOnly?.(args));
}

export function isSimpleEdit(command: Command): boolean {
  const { program, args } = unwrap(command, 'allow');
  return program.isSimpleEdit?.(args) ?? false;
}

/** Whether an interpreter is given its code in the line itself, or on standard input. */
export function runsInlineCode(command: Command): boolean {
  const { name, args } = unwrap(command, 'paths');
  // `/usr/bin/python3.12` counts as `python` here.
  const { announcesCode } = programNamed(basename(name).replace(/[\d.]+$/, ''));
  if (!announcesCode) return false;
  const namesNoScript = args.every((arg) => arg.startsWith('-'));
  if (command.isFedText && namesNoScript) return true;
  return args.some((arg) => arg === '-' || announcesCode(arg));
}

export function filesNamedBy(command: Command): NamedFile[] {
  const { program, args } = unwrap(command, 'paths');
  return program.files?.(args) ?? [];
}

export function copiesMadeBy(command: Command): NamedFile[] {
  const { program, args } = unwrap(command, 'paths');
  return usedTo('write', program.copies?.(args) ?? []);
}

export function obstacleOf(command: Command): Obstacle | undefined {
  const { name, program, args, words, hasGlob } = unwrap(command, 'allow');
  if (name === 'export' && words.some(({ unknown }) => unknown)) return 'changes-the-shell';
  if (args.some((arg) => /\/proc\/.*\/environ/.test(arg))) return 'process-environment';
  return program.obstacle?.(args, hasGlob);
}
