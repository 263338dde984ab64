// Decides which commands may be suggested with a star after them. A list of dangerous programs can
// never be complete, so a prefix must be known to be routine, as well as free of any known risk.
import { wordsIn } from '../../permissions/programs/program.ts';
import { riskOfOpenEnded, runsOthers } from '../../permissions/programs/risks.ts';
import { soundsHarmful } from './hazards.ts';

/** These do one routine job, and take no subcommand. */
const SINGLE_PURPOSE = new Set(
  wordsIn(`pytest jest vitest mocha rspec phpunit tsc eslint prettier stylelint mypy pyright flake8
  pylint black isort rubocop shellcheck gofmt rustfmt mkdir touch cat head tail wc ls grep echo
  printf pwd diff jq cut tr stat du df which sleep`),
);

/** These take subcommands, and run only one in each call, where `mvn test deploy` runs two. */
const WITH_SUBCOMMANDS = new Set(
  wordsIn(`git gh glab npm pnpm yarn cargo go dotnet swift mix dart flutter composer pip pip3 uv
  poetry ruff biome playwright golangci-lint next astro vite ng docker docker-compose podman kubectl
  helm terraform brew`),
);

const ROUTINE_SUBCOMMAND =
  /^(analyze|audit|bench|blame|build|checks?|clippy|describe|diff|doc|fmt|format|images|info|inspect|lint|list|logs?|ls|outdated|ps|search|show|status|test|tree|typecheck|validate|vet|view|why)$/;
/** These words are routine for one program only. `yarn add` and `go get` install anything. */
const ROUTINE_COMMAND = /^(git (add|commit|rev-parse|ls-files)|kubectl get)$/;
/** Building an image can also publish it, with `--push`. */
const BUILDS_AN_IMAGE = /^(docker|podman)\S* (\S+ )?build\b/;
const RUNS_A_SCRIPT = /^(npm|pnpm|yarn) run$/;
/** These have a second level of subcommands, as in `gh pr view`. */
const GROUP =
  /^((gh|glab) \S+|(docker|podman) (compose|image|container)|uv pip|git (stash|worktree))$/;

/** Whether a word could be a subcommand or a script's name, rather than an option or a path. */
export const isName = (word: string) => /^[a-z][\w:-]*$/.test(word);

function routineLength([program = '', second = '', third = '']: string[]): number | undefined {
  if (SINGLE_PURPOSE.has(program)) return 1;
  if (!WITH_SUBCOMMANDS.has(program) || !isName(second)) return undefined;
  const start = `${program} ${second}`;
  if (BUILDS_AN_IMAGE.test(`${start} ${third}`)) return undefined;
  if (RUNS_A_SCRIPT.test(start)) return isName(third) ? 3 : undefined;
  if (GROUP.test(start)) return ROUTINE_SUBCOMMAND.test(third) ? 3 : undefined;
  // `pnpm test:unit` runs a script, as `pnpm run test:unit` does.
  const isRoutine =
    ROUTINE_COMMAND.test(start) || ROUTINE_SUBCOMMAND.test(second.replace(/:.*/, ''));
  return isRoutine ? 2 : undefined;
}

/** The first words of a command, such as `npm run test`, if they name a routine job. */
export function routinePrefix(words: string[]): string[] | undefined {
  const length = routineLength(words);
  return length === undefined ? undefined : words.slice(0, length);
}

export const isSafeWithStar = (prefix: string[]) =>
  !runsOthers(prefix) && !riskOfOpenEnded(prefix) && !soundsHarmful(prefix.join(' '));
