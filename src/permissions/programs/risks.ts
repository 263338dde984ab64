// What a rule that ends in a star would let a program do. This is the course's own judgement, for
// advice and suggestions. It is kept out of the table of programs, which holds only what was
// recorded from Claude Code, and it never changes a verdict.
import { basename } from 'pathe';
import { splitArguments, wordsIn } from './program.ts';
import { programNamed } from './table.ts';

export type Risk = 'runs-anything' | 'deletes' | 'publishes';

export interface RiskyCommand {
  risk: Risk;
  /** The command that carries the risk, such as `git push` for the rule `git *`. */
  command: string;
  /** Set for an everyday command, which does harm only in a rare form, as `git branch -D` does. */
  isRarelyHarmful?: true;
}

const listed = (risk: Risk, commands: string): RiskyCommand[] =>
  commands.split(',').map((command) => ({ risk, command: wordsIn(command).join(' ') }));

const rarelyHarmful = (risk: Risk, commands: string): RiskyCommand[] =>
  listed(risk, commands).map((each) => ({ ...each, isRarelyHarmful: true }));

/** Each of these runs the program or the script that is named next, as in `npx eslint`. */
const RUNNERS = listed(
  'runs-anything',
  `npx, pnpx, bunx, uvx, npm exec, npm x, pnpm exec, pnpm dlx, yarn dlx, yarn exec, bun x, uv run,
  uv tool run, pipx run, poetry run, pipenv run, pdm run, hatch run, conda run, bundle exec,
  mise exec, deno run, go run, make, just, source, ., java, ts-node, pypy, fish, pwsh, powershell, cmd,
  bun run, direnv exec, nix run, dotenv, cross-env, wsl`,
);

/** These stay risky whatever follows them. */
const ALWAYS_RISKY = [
  ...listed(
    'runs-anything',
    `sudo, doas, su, eval, ssh, awk, gawk, parallel, docker run, docker exec, docker compose run,
    docker compose exec, docker-compose run, docker-compose exec, podman run, podman exec,
    kubectl exec, kubectl run, git config, git bisect run, git submodule foreach, git difftool, tmux, screen,
    nix-shell, mawk`,
  ),
  ...listed(
    'deletes',
    `rm, unlink, shred, truncate, dd, trash, rimraf, del, dropdb, git clean, git reset,
    docker rm, docker rmi, docker system prune, docker volume rm,
    docker volume prune, docker compose down, kubectl delete, helm uninstall, terraform destroy,
    gh repo delete, aws s3 rm`,
  ),
  ...listed(
    'publishes',
    `git push, curl, wget, scp, sftp, rsync, nc, gh api, gh gist create, gh release create,
    gh release upload, gh repo create, gh pr merge, npm publish, npm unpublish, pnpm publish, yarn publish, bun publish,
    cargo publish, uv publish, poetry publish, twine upload, gem push, docker push, kubectl apply,
    helm install, helm upgrade, terraform apply, aws s3 cp, aws s3 sync, vercel, netlify deploy,
    wrangler deploy, fly deploy, firebase deploy`,
  ),
  ...rarelyHarmful('runs-anything', 'find, sed, git rebase'),
  ...rarelyHarmful(
    'deletes',
    `rmdir, git rm, git restore, git checkout, git branch, git tag, git stash drop, git stash clear,
    git worktree remove`,
  ),
  ...rarelyHarmful('publishes', 'gh pr create, gh pr comment, gh issue create, gh issue comment'),
];

/** A command that starts like this only prints, whatever follows. */
const ONLY_PRINTS =
  /^(\S+ --(version|help)|(node|npm|pnpm|yarn) -v|git (branch|tag) (-l|--list|--show-current)|git config (-l|--list|--get\S*))( |$)/;

/** `/usr/bin/python3.12` counts as `python`. */
const plainName = (name: string) => basename(name).replace(/(?<=[a-z])[\d.]*(\.exe)?$/, '');

/** Any other option may take a value, so the word after it is not trusted to be a subcommand. */
const TAKES_NO_VALUE =
  /^(--|-[qrsy]|-j\d+|--(no-.*|frozen|locked|offline|quiet|silent|verbose|yes)|-.*=.*|\/[a-z])$/i;

export function withoutLeadingOptions(words: string[]): string[] {
  let start = 0;
  while (/^(-|\/[a-z]$)/i.test(words[start] ?? ''))
    start += TAKES_NO_VALUE.test(words[start] ?? '') ? 1 : 2;
  return words.slice(start);
}

/**
 * If `words` could be the start of this command, returns those that follow it. Options between its
 * words are skipped, so `git -C app push origin` is `git push`, followed by `origin`.
 */
function wordsAfter(
  { command }: RiskyCommand,
  [name = '', ...args]: string[],
): string[] | undefined {
  const [program, ...subcommands] = wordsIn(command);
  if (plainName(name) !== program) return undefined;
  let rest = withoutLeadingOptions(args);
  for (const subcommand of subcommands) {
    if (rest.length > 0 && rest[0] !== subcommand) return undefined;
    rest = withoutLeadingOptions(rest.slice(1));
  }
  return rest;
}

/** Whether a command's program runs other programs or code, as a shell or an interpreter does. */
export function runsOthers(words: string[]): boolean {
  const { wrapper, announcesCode } = programNamed(plainName(words[0] ?? ''));
  return Boolean(wrapper ?? announcesCode) || RUNNERS.some((runner) => wordsAfter(runner, words));
}

/**
 * Finds the worst that a command can do if it starts with `words`, and anything may follow. For
 * `git`, that is to run any program. For `git status` and `npx eslint`, it finds nothing.
 */
export function riskOfOpenEnded(words: string[]): RiskyCommand | undefined {
  if (ONLY_PRINTS.test(words.join(' '))) return undefined;
  for (const runner of RUNNERS) {
    const inner = wordsAfter(runner, words);
    if (inner) return inner.length === 0 ? runner : riskOfOpenEnded(inner);
  }
  const risky = ALWAYS_RISKY.find((command) => wordsAfter(command, words));
  if (risky) return risky;

  const [name = '', ...args] = words;
  const runsAnything: RiskyCommand = { risk: 'runs-anything', command: basename(name) };
  const { wrapper, announcesCode } = programNamed(plainName(name));
  if (wrapper && !wrapper.unless?.test(args[0] ?? '')) {
    const { operands } = splitArguments(args, wrapper.valued, true);
    const inner = operands.slice(wrapper.operands).filter((word) => !/^\w+=/.test(word));
    return inner.length === 0 ? runsAnything : riskOfOpenEnded(inner);
  }
  if (!announcesCode) return undefined;
  // The options after a script's name, or a module's, are its own and not the interpreter's.
  const script = args.findIndex((arg, index) => /^[^-]*[./]/.test(arg) || args[index - 1] === '-m');
  const own = script === -1 ? args : args.slice(0, script);
  const namesNothing = script === -1 && withoutLeadingOptions(args).length === 0;
  return namesNothing || own.some(announcesCode) ? runsAnything : undefined;
}
