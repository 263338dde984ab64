// Which variables of the environment can change what a command does.
import { wordsIn } from './program.ts';

const HARMLESS = new Set(
  wordsIn(`CI NODE_ENV GOOS GOARCH CGO_ENABLED GO111MODULE GOEXPERIMENT RUST_LOG RUST_BACKTRACE
  PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG
  ANTHROPIC_API_KEY LANGUAGE LC_TIME CHARSET TERM COLORTERM NO_COLOR FORCE_COLOR CLICOLOR
  CLICOLOR_FORCE TZ COLUMNS LINES LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS GCC_COLORS TIME_STYLE
  BLOCK_SIZE BLOCKSIZE GIT_TERMINAL_PROMPT DEBIAN_FRONTEND`),
);

const SET_BY_THE_SHELL = new Set(
  wordsIn('HOME PWD OLDPWD USER PATH SHELL HOSTNAME UID RANDOM SECONDS TMPDIR ? $ #'),
);

/** Whether an allow rule looks past this assignment in front of a command. */
export function isHarmless(name: string, value: string): boolean {
  if (/^(LANG|LC_ALL|LC_CTYPE)$/.test(name)) return /^(C|POSIX|.+\.utf-?8)$/i.test(value);
  return HARMLESS.has(name) && /^[\w./:-]+$/.test(value);
}

/** Whether setting or unsetting it changes how the later commands of a line are found or run. */
export const isPowerful = (name: string) =>
  /^(PATH|IFS|HOME|ENV|CDPATH|SHELL|TMPDIR|LANG|(BASH|LD|DYLD|LC)_.*)$/i.test(name);

/** Whether its value is trusted inside a longer quoted string, as in `"$PWD/out"`. */
export const isSetByTheShell = (name: string) => SET_BY_THE_SHELL.has(name);
