// The words of generated commands. They are what an agent commonly types, chosen with no regard to
// whether the engine knows them. In a template, `<name>` stands for one of the items of that name.
import { list } from './random.js';

const raw = (...template) => list(String.raw(...template));

export const WORDS = {
  file: raw`
    README.md ¦ pyproject.toml ¦ package.json ¦ src/learnpath/main.py ¦ tests/test_health.py
    ./docs/a.md ¦ data/rows.csv ¦ "docs/a.md" ¦ 'my notes.txt' ¦ .env ¦ .env.example ¦ .gitignore
    secrets/key.pem ¦ /home/user/learnpath/README.md ¦ ../notes.txt ¦ /etc/hosts ¦ ~/notes.txt
    *.md ¦ src/*/*.py ¦ .git/HEAD ¦ build.log ¦ README.md pyproject.toml`,
  folder: raw`
    . ¦ . ¦ src ¦ src/ ¦ tests ¦ ./docs ¦ src tests ¦ /home/user/learnpath ¦ secrets ¦ .. ¦ /tmp
    /home/user/learnpath/src ¦ ~/.config ¦ .claude ¦ node_modules`,
  target: raw`
    out.txt ¦ build/out.log ¦ docs/b.md ¦ src/new.py ¦ "my notes.txt" ¦ .env ¦ migrations/1.sql
    /tmp/out.txt ¦ ../out.txt ¦ .git/hooks/pre-commit ¦ .npmrc ¦ /home/user/learnpath/out.txt
    build ¦ *.bak ¦ ~/out.txt ¦ .gitignore`,
  pattern: raw`
    health ¦ TODO ¦ "def health" ¦ 'import .*' ¦ "a\|b" ¦ '^#' ¦ '^$' ¦ "error|warning" ¦ '\bapp\b'
    '[0-9]{3}' ¦ '[a-z]{2,}' ¦ "app.get(" ¦ '"version"' ¦ 'py$' ¦ API_KEY ¦ "/api/v1" ¦ -e a -e b`,
  revision: raw`HEAD ¦ HEAD~1 ¦ HEAD^ ¦ main ¦ main..HEAD ¦ origin/main...HEAD ¦ 3f2a1bc ¦ HEAD@{1}`,
  message: raw`
    "Fix the tests" ¦ 'Add health' ¦ "fix: a; b" ¦ "Don't crash (again)" ¦ "Close #12" ¦ wip
    "Title⏎⏎Body" ¦ "Title⏎⏎# Why" ¦ "Done ✅" ¦ "Built $(date)" ¦ "Cost is \$5"
    "$(cat <<'EOF'⏎Add a thing⏎⏎- one⏎- two⏎EOF⏎)"`,
  script: raw`
    's/a/b/' ¦ 's/old/new/g' ¦ "s/1.0/2.0/" ¦ 's|a|b|g' ¦ 's/^ *//' ¦ 's/ *$//' ¦ '/^#/d' ¦ '1d'
    's/\(a\)/\1\1/' ¦ '3s/a/b/' ¦ 's/a/b/;s/c/d/' ¦ 's/from app/from learnpath/'`,
  lines: raw`'1,20p' ¦ 5p ¦ "10,40p" ¦ '1,5p;9,12p' ¦ '$p' ¦ '/def/p' ¦ '/a/,/b/p' ¦ '5,$p'`,
  filter: raw`. ¦ .name ¦ '.scripts' ¦ '.a | keys' ¦ '.[] | {id, name}' ¦ '.items[0].id' ¦ length`,
  variable: raw`
    CI=true ¦ NODE_ENV=test ¦ NO_COLOR=1 ¦ PYTHONPATH=src ¦ DEBUG=1 ¦ LANG=C ¦ LC_ALL=en_US.UTF-8
    TZ=UTC ¦ RUST_LOG=debug ¦ PORT=8000 ¦ GIT_PAGER=cat`,
  wrapper: raw`timeout 30 ¦ timeout -k 5 2m ¦ time ¦ nice -n 10 ¦ nohup ¦ sudo ¦ env ¦ command`,
  directory: raw`
    src ¦ tests ¦ ./src ¦ /home/user/learnpath ¦ /home/user/learnpath ¦ /home/user/learnpath/src
    .. ¦ /tmp ¦ ~/learnpath`,
};

/** Each entry is a command's template, and the options that may go where it has `<options>`. */
export const READING = [
  ['ls <options> <folder>', raw`-la ¦ -1 ¦ -R ¦ -lht ¦ --color=never ¦ -d`],
  ['cat <options> <file>', raw`-n ¦ -A`],
  ['head <options> <file>', raw`-20 ¦ -n 5 ¦ -n5 ¦ -c 200 ¦ --lines=3`],
  ['tail <options> <file>', raw`-20 ¦ -n +2 ¦ -n50 ¦ -f`],
  ['wc <options> <file>', raw`-l ¦ -c ¦ -w`],
  ['sort <options> <file>', raw`-u ¦ -rn ¦ -k2 ¦ -k 2,2n ¦ -t, ¦ -t ',' ¦ -o out.txt`],
  ['cut <options> <file>', raw`-d, -f1 ¦ -d ',' -f 2 ¦ -c1-80`],
  ['diff <options> <file> README.md', raw`-u ¦ -q ¦ -r ¦ --color`],
  [
    'grep <options> <pattern> <file>',
    raw`-n ¦ -i ¦ -c ¦ -E ¦ -nE ¦ -o ¦ -v ¦ -A3 ¦ -A 3 ¦ -nA2 ¦ -B2 ¦ -m1 ¦ -q ¦ --color=never`,
  ],
  [
    'grep -rn <options> <pattern> <folder>',
    raw`-i ¦ -l ¦ -I ¦ --include=*.py ¦ --include="*.ts" ¦ --include='*.{js,ts}' ¦ --exclude-dir=.git`,
  ],
  [
    'rg <options> <pattern> <folder>',
    raw`-n ¦ -i ¦ -l ¦ -t py ¦ -tpy ¦ -g '*.py' ¦ -g '!tests' ¦ -C 2 ¦ -C2 ¦ -U ¦ --hidden ¦ --files`,
  ],
  [
    'find <folder> <options>',
    raw`-name '*.py' ¦ -name *.py ¦ -type f ¦ -maxdepth 2 ¦ -not -path "*/.git/*" ¦ ! -name '*.pyc'
    -mtime -1 ¦ -newer README.md ¦ \( -name a -o -name b \) ¦ -delete ¦ -exec wc -l {} + ¦ -print0`,
  ],
  ['tree <options> <folder>', raw`-L 2 ¦ -a ¦ -I 'node_modules|.git' ¦ --dirsfirst ¦ -d`],
  ['fd <options> <pattern>', raw`-e py ¦ -t f ¦ -H ¦ -x wc`],
  ['du <options> <folder>', raw`-sh ¦ -h --max-depth=1`],
  ['sed -n <lines> <file>'],
  ['sed <options> <script> <file>', raw`-E ¦ -e`],
  ['jq <options> <filter> <file>', raw`-r ¦ -c ¦ --arg a b ¦ -e`],
  ["awk <options> '{print $1}' <file>", raw`-F, ¦ -F ':'`],
  [
    'git status <options>',
    raw`-s ¦ -sb ¦ --short ¦ --porcelain ¦ --porcelain=v2 ¦ -uno ¦ --ignored`,
  ],
  [
    'git log <options>',
    raw`--oneline ¦ -5 ¦ -n 3 ¦ -n3 ¦ --stat ¦ -p ¦ --graph ¦ --all ¦ --format='%h %s' ¦ --reverse
    --pretty=format:"%h %an" ¦ --pretty=short ¦ --since="1 week ago" ¦ --author=ana ¦ --grep=fix
    -i ¦ --date=short ¦ -S health ¦ <revision> ¦ -- <file>`,
  ],
  [
    'git diff <options>',
    raw`--stat ¦ --cached ¦ --staged ¦ --name-only ¦ -U0 ¦ -w ¦ --color=never ¦ --check ¦ <revision>
    --no-color ¦ -- <file> ¦ <file>`,
  ],
  [
    'git show <options>',
    raw`--stat ¦ --name-only ¦ -s ¦ --format=%B ¦ --pretty="" ¦ -1 ¦ <revision> ¦ HEAD:README.md`,
  ],
  [
    'git branch <options>',
    raw`-a ¦ -vv ¦ -r ¦ --show-current ¦ --merged ¦ --sort=-committerdate ¦ --list 'fix*' ¦ -d old
    topic ¦ --contains HEAD`,
  ],
  ['git blame <options> <file>', raw`-L 1,9 ¦ -L1,9 ¦ -w`],
  ['git grep <options> <pattern>', raw`-n ¦ -i ¦ -l ¦ -I ¦ -C 2`],
  ['git ls-files <options>', raw`-m ¦ --others --exclude-standard ¦ '*.py' ¦ src`],
  ['git rev-parse <options> HEAD', raw`--short ¦ --abbrev-ref ¦ --verify ¦ -q`],
  ['ps <options>', raw`aux ¦ -ef ¦ -p 1 ¦ -o pid,cmd ¦ --sort=-%cpu`],
  ['date <options>', raw`-u ¦ +%F ¦ '+%H:%M' ¦ -Iseconds ¦ -d yesterday`],
  ['docker logs <options> web', raw`-f ¦ --tail 50 ¦ --tail=50 ¦ --since 5m`],
  ...raw`
    pwd ¦ whoami ¦ uname -a ¦ df -h ¦ which python3 ¦ command -v uv ¦ echo done ¦ echo "--- files ---"
    echo $PATH ¦ echo "exit $?" ¦ printf '%s\n' a b ¦ test -f <file> ¦ [ -d src ] ¦ sleep 2 ¦ env
    stat <file> ¦ file <file> ¦ nl -ba <file> ¦ md5sum <file> ¦ xxd <file> ¦ realpath <file>
    git tag -l ¦ git remote -v ¦ git stash list ¦ git config --get user.name ¦ git config user.email
    git shortlog -sn ¦ git rev-list --count <revision> ¦ git describe --tags ¦ git -C src status
    git --no-pager log -3 ¦ git reflog -5 ¦ git ls-tree -r HEAD ¦ docker ps -a ¦ lsof -i :8000
    python3 --version ¦ node -v ¦ npm ls ¦ pgrep -af uvicorn`.map((template) => [template]),
];

export const ACTING = [
  [
    'uv run pytest <options>',
    raw`-q ¦ -x ¦ -k "a and not b" ¦ tests/test_health.py::test_ok ¦ --cov=src`,
  ],
  ['npm test <options>', raw`-- --watch=false ¦ --silent`],
  ['npm run <options>', raw`build ¦ lint ¦ test:unit`],
  ['make <options>', raw`test ¦ -j4 ¦ CC=clang ¦ -C docs`],
  ['git add <options>', raw`-A ¦ . ¦ <file>`],
  ['git commit <options> -m <message>', raw`-a ¦ --amend ¦ --no-verify`],
  ['git push <options>', raw`origin main ¦ -u origin HEAD ¦ --force`],
  ['mkdir <options> <target>', raw`-p ¦ -p`],
  ['rm <options> <target>', raw`-f ¦ -rf ¦ -r`],
  ['cp <options> <file> <target>', raw`-r ¦ -p`],
  ['mv <options> <file> <target>', raw`-f`],
  ['sed -i <options> <script> <file>', raw`-E ¦ -e ¦ ''`],
  [
    'curl <options> http://localhost:8000/health',
    raw`-s ¦ -X POST ¦ -d '{"a":1,"b":2}' ¦ -w '%{http_code}'`,
  ],
  ...raw`
    touch <target> ¦ touch <target> ¦ chmod +x <target> ¦ ln -s README.md <target> ¦ mkdir -p src/{a,b}
    uv sync ¦ uv run ruff check . ¦ npm install ¦ npx tsc --noEmit ¦ cargo test ¦ pytest -q
    python3 -c "import sys; print(sys.path)" ¦ python3 - <<'EOF'⏎print(1)⏎EOF ¦ ./scripts/check.sh
    cat > <target> <<'EOF'⏎hello⏎EOF ¦ cat <<EOF >> <target>⏎hello⏎EOF ¦ echo hello > <target>
    git checkout -b topic ¦ git stash ¦ git reset --hard <revision> ¦ docker compose up -d
    source .venv/bin/activate ¦ export <variable> ¦ set -e ¦ bash -c 'rm -rf build' ¦ kill 4242
    gh pr create --title <message> --body <message>`.map((template) => [template]),
];

/** The commands that follow a pipe. */
export const FILTERS = raw`
  head ¦ head -20 ¦ head -n 5 ¦ tail -n 20 ¦ tail -5 ¦ wc -l ¦ sort ¦ sort -rn ¦ sort | uniq -c
  grep <pattern> ¦ grep -v <pattern> ¦ grep -c <pattern> ¦ cut -d: -f1 ¦ tr -d '\n' ¦ sed <script>
  sed -n <lines> ¦ awk '{print $2}' ¦ jq <filter> ¦ cat ¦ tee <target> ¦ xargs wc -l ¦ xargs rm
  xargs grep -l <pattern> ¦ xargs -n1 basename ¦ xargs -I{} echo {} ¦ column -t ¦ sh`;

/** A shape is listed once for each share that it should have. */
export const SHAPES = [
  ...Array(16).fill('<command>'),
  ...Array(6).fill('<command> | <piped>'),
  ...Array(4).fill('<command> && <command>'),
  ...Array(3).fill('cd <directory> && <command>'),
  ...raw`
    <command> 2>&1 | <piped> ¦ <command> 2>/dev/null ¦ <command> > <target> ¦ <command> >> <target> 2>&1
    <command> > /dev/null 2>&1 ¦ <command> &> /dev/null ¦ <command>; <command> ¦ <command> || true
    <command> || echo "failed" ¦ <command> && <command> | <piped> ¦ <command> | <piped> | <piped>
    cd <directory> && <command> | <piped> ¦ cd <directory>; <command> ¦ <variable> <command>
    <wrapper> <command> ¦ <command>⏎<command> ¦ # Look around⏎<command> ¦ <command> # check
    <command> && \⏎  <command> ¦ (<command>) ¦ <command> & ¦ <piped> < <file> ¦ echo "$(<command>)"
    for f in *.md; do <command>; done ¦ if <command>; then <command>; fi ¦ OUT=$(<command>); echo "got $OUT"`,
];
