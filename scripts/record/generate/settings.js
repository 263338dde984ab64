// The settings and modes under which generated commands are judged.
import { list } from './random.js';

const ALLOW = list(`
  Bash(uv run *) ¦ Bash(uv run pytest:*) ¦ Bash(uv sync) ¦ Bash(npm run *) ¦ Bash(npm test:*) ¦ Bash(npm install)
  Bash(npx tsc*) ¦ Bash(make *) ¦ Bash(cargo test) ¦ Bash(pytest:*) ¦ Bash(python3:*) ¦ Bash(curl -s *)
  Bash(git add:*) ¦ Bash(git commit *) ¦ Bash(git *) ¦ Bash(git log:*) ¦ Bash(git * main) ¦ Bash(gh pr *)
  Bash(ls:*) ¦ Bash(cat:*) ¦ Bash(grep:*) ¦ Bash(rg:*) ¦ Bash(find:*) ¦ Bash(echo:*) ¦ Bash(head *)
  Bash(sed:*) ¦ Bash(awk:*) ¦ Bash(jq:*) ¦ Bash(xargs:*) ¦ Bash(tee *) ¦ Bash(cd:*) ¦ Bash(source:*)
  Bash(mkdir:*) ¦ Bash(touch *) ¦ Bash(rm:*) ¦ Bash(cp:*) ¦ Bash(mv:*) ¦ Bash(chmod +x *) ¦ Bash(export:*)
  Bash(docker compose:*) ¦ Bash(* --version) ¦ Edit(src/**) ¦ Edit(/docs/**) ¦ Edit(//tmp/**) ¦ Read(~/**)
  Read(//tmp/**)`);
const ASK = list(
  `Bash(git push:*) ¦ Bash(rm *) ¦ Bash(docker *) ¦ Bash(npm install*) ¦ Edit(*.md)`,
);
const DENY = list(`
  Read(./.env) ¦ Read(.env*) ¦ Read(secrets/**) ¦ Read(**/*.pem) ¦ Read(~/.config/**) ¦ Edit(.env)
  Edit(migrations/**) ¦ Bash(rm -rf *) ¦ Bash(curl:*) ¦ Bash(sudo *) ¦ Bash(git push --force*)
  Bash(git reset --hard:*) ¦ Bash(* | sh)`);

const MODES = [
  ...Array(7).fill('default'),
  ...['acceptEdits', 'acceptEdits', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions'],
];

/** One case in five has no rules. The rest have a sample of those that people write. */
export function chooseSettings({ chance, pick }) {
  const mode = pick(MODES);
  if (chance(0.2)) return { mode };
  const some = (rules, share) => rules.filter(() => chance(share));
  const permissions = {
    allow: chance(0.08) ? ['Bash'] : some(ALLOW, pick([0.15, 0.3, 0.6])),
    ask: some(ASK, 0.25),
    deny: some(DENY, pick([0.05, 0.3, 0.7])),
    ...(chance(0.1) && { additionalDirectories: ['/tmp'] }),
    ...(chance(0.04) && { blockReadsOutsideWorkingDirectories: true }),
  };
  return { mode, settings: { [pick(['user', 'project', 'local'])]: { permissions } } };
}
