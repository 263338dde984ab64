// The files that other programs run or obey. Changing one could run code later, with no permission
// check at all, so it asks whatever the allow rules say.
import { wordsIn } from './programs/program.ts';

const FOLDERS =
  /\/(\.git|\.config\/git|\.vscode|\.idea|\.husky|\.cargo|\.devcontainer|\.yarn|\.mvn|\.claude(?!\/worktrees\/))(\/|$)/;

const FILES = new Set(
  wordsIn(`.gitconfig .gitmodules .mcp.json .claude.json .envrc .profile .bashrc .bash_profile
  .bash_login .bash_aliases .bash_logout .zshrc .zshenv .zprofile .zlogin .zlogout .npmrc .yarnrc
  .yarnrc.yml .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion
  .bazeliskrc .pre-commit-config.yaml lefthook.yml lefthook.yaml .lefthook.yml .lefthook.yaml
  gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc
  pyrightconfig.json`),
);

/** Windows takes `a.` for `a`, and `PROGRA~1` for a longer name, so these could be anything. */
const DISGUISED = /[^/]\.$|~\d/;

export function isProtected(absolutePath: string): boolean {
  const path = absolutePath.toLowerCase();
  const name = path.slice(path.lastIndexOf('/') + 1);
  return FOLDERS.test(path) || FILES.has(name) || DISGUISED.test(path);
}
