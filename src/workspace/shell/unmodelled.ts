// What the sandbox cannot do must say so. It must not look like the learner's mistake, as "command
// not found" and "invalid option" would, and `2>/dev/null` must not be able to hide it.
import { defineCommand, type Command } from 'just-bash/browser';
import { messageOf } from '../../text/error-message.ts';
import { CANNOT_RUN, exitWith, NOT_FOUND } from '../exit.ts';
import { NOT_DOWNLOADED } from '../hosts.ts';
import { CommandError, NOT_MODELLED } from '../utilities/errors.ts';

/** Programs and builtins that a developer's machine would have. */
const MISSING = `
  apt apt-get brew bun cargo cc chgrp chown clang cmake conda csplit dd deno df dig disown docker
  dos2unix emacs eslint factor fd fg bg file fmt free g++ gawk gcc gem gh go groups gunzip gzip
  hexdump iconv id install java jobs kubectl less locale lsof make man mkfifo more mvn mypy
  nano nc netstat nice node nproc npm npx numfmt patch perl pgrep php ping pip3 pkill pnpm poetry pr
  prettier ps psql rename rsync ruby rustc scp shellcheck shuf sqlite3 ss ssh stdbuf sudo tar top trap
  tsc ulimit umask uname unzip uptime vi vim watch wget xxd yarn yq zcat zip`
  .trim()
  .split(/\s+/);

export const missingCommands: Command[] = MISSING.map((name) =>
  defineCommand(name, async () => exitWith(NOT_FOUND, `bash: '${name}' ${NOT_MODELLED}\n`)),
);

/** How just-bash's commands refuse an option, which the real program most likely has. */
const REFUSED_OPTION = /^\S+: (?:invalid option --|unrecognized option) '(?:--)?(.*)'$/m;

const blamesSandbox = (line: string) =>
  line.includes(NOT_MODELLED) || line.includes(NOT_DOWNLOADED);

/** Remembers each line in which a command said that the sandbox could not run it. */
export class Unmodelled {
  readonly #lines = new Set<string>();

  /** A `CommandError` that the command throws becomes its message and its status. */
  wrap({ name, execute }: Command): Command {
    return defineCommand(name, async (args, context) => {
      const result = await execute(args, context).catch((error: unknown) => {
        const message = `${name}: ${messageOf(error)}\n`;
        if (error instanceof CommandError) return exitWith(error.exitCode, message);
        if (blamesSandbox(message)) return exitWith(CANNOT_RUN, message);
        throw error;
      });
      if (result.exitCode === 0) return result;
      const stderr = result.stderr.replace(REFUSED_OPTION, (_, option: string) => {
        const flag = option.length > 1 ? `--${option}` : `-${option}`;
        return `${name}: the option '${flag}' ${NOT_MODELLED}`;
      });
      for (const line of stderr.split('\n').filter(blamesSandbox)) this.#lines.add(line);
      return { ...result, stderr };
    });
  }

  /** The lines that a redirect kept out of what the command line printed. */
  hiddenFrom(printed: string): string {
    const hidden = [...this.#lines].filter((line) => !printed.includes(line));
    return hidden.map((line) => `${line}\n`).join('');
  }
}
