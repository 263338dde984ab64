import { basename } from 'pathe';
import type { Word } from '../../shell-syntax/words.ts';
import type { Command } from './split.ts';

/** Variables that cannot change what a command does, so an allow rule looks past them. */
const HARMLESS_VARIABLES = new Set(
  `CI NO_COLOR FORCE_COLOR TERM COLORTERM TZ LANG LANGUAGE LC_ALL LC_CTYPE LC_TIME NODE_ENV
  PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE RUST_LOG RUST_BACKTRACE GOOS GOARCH CGO_ENABLED`.split(
    /\s+/,
  ),
);

/** These programs only run the command that follows. Each pattern matches their own arguments. */
const TRANSPARENT: Record<string, RegExp> = {
  timeout: /^(-.*|[\d.]+[smhd]?|(SIG)?(KILL|TERM|INT|HUP))$/,
  nice: /^(-.*|\d+)$/,
  stdbuf: /^-/,
  time: /^-p$/,
  nohup: /^--$/,
  command: /^--$/,
  builtin: /^--$/,
  noglob: /^--$/,
  xargs: /^--$/,
};

const MAX_WRAPPER_WORDS = 12;

/**
 * Deny and ask rules look inside these wrappers, whatever their options. Allow rules look only
 * inside those in `TRANSPARENT`.
 */
const OPAQUE = /^(sudo|doas|env|exec|watch|setsid|ionice|flock|xargs|command|time)$/;

/** Removes harmless wrappers, so that an allow rule for `pytest` also covers `timeout 5 pytest`. */
export function unwrap(words: readonly Word[], depth = 0): readonly Word[] {
  if (depth === MAX_WRAPPER_WORDS) return words;
  const [first, ...rest] = words;
  if (!first || !Object.hasOwn(TRANSPARENT, first.value)) return words;
  const start = rest.findIndex(({ value }) => !TRANSPARENT[first.value]?.test(value));
  return start === -1 || rest[start]?.value.startsWith('-')
    ? words
    : unwrap(rest.slice(start), depth + 1);
}

export function unsafeVariable({ assignments }: Command): string | undefined {
  return assignments.find(({ name }) => !HARMLESS_VARIABLES.has(name))?.name;
}

/** Lists every command that the words might run. `/bin/rm x` is listed as `rm x` too. */
export function wrappedCommands(words: readonly Word[]): string[][] {
  const values = unwrap(words).map(({ value }) => value);
  // The wrapper's options are not known, so any of its first words might begin the real command.
  const starts = OPAQUE.test(basename(values[0] ?? '')) ? wrappedStarts(values) : [0];
  return starts.flatMap((start) => {
    const [program = '', ...args] = values.slice(start);
    return [
      [program, ...args],
      [basename(program), ...args],
    ];
  });
}

function wrappedStarts(values: string[]): number[] {
  const starts = [0];
  for (const [index, value] of values.slice(0, MAX_WRAPPER_WORDS).entries()) {
    if (index === 0 || /^-|=|^[\d.]+[smhd]?$|^\{\}$/.test(value)) continue;
    starts.push(index);
    const wraps = OPAQUE.test(value) || Object.hasOwn(TRANSPARENT, value);
    if (!wraps && !/^-\w$/.test(values[index - 1] ?? '')) break;
  }
  return starts;
}

/** The script that `sh -c '…'` would run. */
export function inlineScript([program = '', ...args]: string[]): string | undefined {
  const flag = args.findIndex((arg) => /^-[a-z]*c$/.test(arg));
  return /^(ba|z|da)?sh$/.test(program) && flag !== -1 ? args[flag + 1] : undefined;
}
