import { resolve } from 'pathe';
import { messageOf } from '../../text/error-message.ts';
import type { Exit } from '../exit.ts';
import type { Invocation, Program } from '../program.ts';
import type { Workspace } from '../workspace.ts';
import type { Subcommand } from './command.ts';
import { add } from './commands/add.ts';
import { branch } from './commands/branch.ts';
import { checkIgnore } from './commands/check-ignore.ts';
import { checkout } from './commands/checkout.ts';
import { clean } from './commands/clean.ts';
import { commit } from './commands/commit.ts';
import { config } from './commands/config.ts';
import { diff } from './commands/diff.ts';
import { grep } from './commands/grep.ts';
import { init } from './commands/init.ts';
import { log } from './commands/log.ts';
import { lsFiles } from './commands/ls-files.ts';
import { mv } from './commands/mv.ts';
import { reflog } from './commands/reflog.ts';
import { remote } from './commands/remote.ts';
import { reset } from './commands/reset.ts';
import { restore } from './commands/restore.ts';
import { revList } from './commands/rev-list.ts';
import { revParse } from './commands/rev-parse.ts';
import { rm } from './commands/rm.ts';
import { shortlog } from './commands/shortlog.ts';
import { show } from './commands/show.ts';
import { stash } from './commands/stash.ts';
import { status } from './commands/status.ts';
import { switchBranch } from './commands/switch.ts';
import { tag } from './commands/tag.ts';
import { fatal, GitError, notModelled } from './errors.ts';
import { Repository } from './repository.ts';
import { withOverride } from './settings.ts';
import { readStatus, shortEntries } from './status.ts';

/** The release whose output is modelled. */
const VERSION = '2.39.5';

const COMMANDS = new Map<string, Subcommand>(
  Object.entries({
    add,
    branch,
    'check-ignore': checkIgnore,
    checkout,
    clean,
    commit,
    config,
    diff,
    grep,
    init,
    log,
    'ls-files': lsFiles,
    mv,
    reflog,
    remote,
    reset,
    restore,
    'rev-list': revList,
    'rev-parse': revParse,
    rm,
    shortlog,
    show,
    stash,
    status,
    switch: switchBranch,
    tag,
  }),
);

const AVAILABLE = `Available commands: ${[...COMMANDS.keys()].join(', ')}.`;

/** These variables would point git at another repository or index, which is not modelled. */
const UNMODELLED_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'];

async function run(invocation: Invocation): Promise<Partial<Exit>> {
  const [first, ...args] = invocation.args;
  if (first === undefined) {
    return { stdout: `usage: git [-C <path>] <command> [<args>]\n${AVAILABLE}\n`, exitCode: 1 };
  }
  if (first === '--version' || first === 'version') return { stdout: `git version ${VERSION}\n` };
  if (first === '--no-pager' || first === '-P') return run({ ...invocation, args });
  if (first === '-c') {
    const [, key = '', value = 'true'] = /^([^=]*)(?:=(.*))?$/s.exec(args.shift() ?? '') ?? [];
    return run({ ...invocation, args, env: withOverride(invocation.env, key, value) });
  }
  if (first === '-C') {
    const path = args.shift();
    if (path === undefined) throw new GitError("no directory given for '-C' option", 129);
    const cwd = resolve(invocation.cwd, path);
    const kind = invocation.workspace.files.stat(cwd)?.kind;
    if (kind === 'directory') return run({ ...invocation, args, cwd });
    const reason = kind ? 'Not a directory' : 'No such file or directory';
    throw fatal(`cannot change to '${path}': ${reason}`);
  }

  const command = COMMANDS.get(first);
  if (!command) {
    throw notModelled(
      first.startsWith('-') ? `the option '${first}'` : `'git ${first}'`,
      AVAILABLE,
    );
  }
  const variable = UNMODELLED_VARIABLES.find((name) => invocation.env.get(name));
  if (variable) throw notModelled(`the variable ${variable}`);
  return command({ ...invocation, args });
}

export const git: Program = async (invocation) => {
  try {
    return { stdout: '', stderr: '', exitCode: 0, ...(await run(invocation)) };
  } catch (error) {
    return (error instanceof GitError ? error : fatal(messageOf(error))).toExit();
  }
};

/**
 * The two-letter short status of each changed or untracked file, by absolute path. It writes
 * nothing, and is empty unless the project is in a repository that can be read.
 */
export async function gitStatus({ files, root }: Workspace): Promise<Record<string, string>> {
  const repo = Repository.find(files, root);
  // The learner can damage .git. `git status` then says so; the Files tab must keep working.
  const state = repo && (await readStatus(repo, 'all').catch(() => undefined));
  if (!repo || !state) return {};
  return Object.fromEntries(
    shortEntries(state).map(({ path, code }) => [repo.absolute(path), code]),
  );
}
