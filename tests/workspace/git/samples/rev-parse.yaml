git rev-parse HEAD:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse --short HEAD:
  stdout: |
    008c772
git rev-parse --short=10 HEAD~1:
  stdout: |
    64e7766073
git rev-parse HEAD --short:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
git rev-parse main topic:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    b99ee8a5583f96b1efbc807c6f0e445dcadc915e
git rev-parse --abbrev-ref HEAD:
  stdout: |
    main
git rev-parse --abbrev-ref HEAD~1: {}
git rev-parse --abbrev-ref topic @{-1}:
  stdout: |
    topic
    topic
git rev-parse --symbolic-full-name HEAD:
  stdout: |
    refs/heads/main
git checkout -q --detach && git rev-parse --abbrev-ref HEAD:
  stdout: |
    HEAD
  state: |
    ## HEAD (no branch)
    008c772 (HEAD, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rev-parse --abbrev-ref --symbolic-full-name @{u}:
  stderr: |
    fatal: no upstream configured for branch 'main'
  exitCode: 128
git rev-parse --abbrev-ref origin/HEAD:
  stdout: |
    origin/HEAD
  stderr: |
    fatal: ambiguous argument 'origin/HEAD': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git rev-parse --show-toplevel:
  stdout: |
    /home/user/project
cd src/lib && git rev-parse --show-toplevel --show-prefix --show-cdup --git-dir:
  stdout: |
    /home/user/project
    src/lib/
    ../../
    /home/user/project/.git
git rev-parse --git-dir --show-prefix --show-cdup --absolute-git-dir:
  stdout: |
    .git


    /home/user/project/.git
git rev-parse --is-inside-work-tree --is-bare-repository --is-inside-git-dir:
  stdout: |
    true
    false
    false
cd / && git rev-parse --is-inside-work-tree:
  stderr: |
    fatal: not a git repository (or any of the parent directories): .git
  exitCode: 128
git rev-parse --show-toplevel --abbrev-ref HEAD:
  stdout: |
    /home/user/project
    main
git rev-parse --verify topic:
  stdout: |
    b99ee8a5583f96b1efbc807c6f0e445dcadc915e
git rev-parse --verify refs/heads/topic:
  stdout: |
    b99ee8a5583f96b1efbc807c6f0e445dcadc915e
git rev-parse --verify nothing:
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
git rev-parse --verify --quiet nothing:
  exitCode: 1
git rev-parse --verify main topic:
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
git rev-parse --short nothing:
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
git rev-parse nothing:
  stdout: |
    nothing
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git rev-parse HEAD nothing:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    nothing
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git rev-parse README.md:
  stdout: |
    README.md
git rev-parse main..topic:
  stdout: |
    b99ee8a5583f96b1efbc807c6f0e445dcadc915e
    ^008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse main...topic ^HEAD:
  stdout: |
    b99ee8a5583f96b1efbc807c6f0e445dcadc915e
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    ^64e7766073121780988ae4925b2f4e880486339d
    ^008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse 'HEAD^{tree}' 'HEAD^{commit}' HEAD:words.txt HEAD:src:
  stdout: |
    3dc1408d19222be2f88d6185109527e501efebd6
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    30a44a5c7d67af4b16e5c48431816ac24d54741e
    2d23f3d8865d449e36cc2ee95fab67076bf37e64
git rev-parse HEAD:nothing:
  stdout: |
    HEAD:nothing
  stderr: |
    fatal: path 'nothing' does not exist in 'HEAD'
  exitCode: 128
git rev-parse: {}
mkdir sub && cd sub && git init -q -b main && git rev-parse --abbrev-ref HEAD:
  stdout: |
    HEAD
  stderr: |
    fatal: ambiguous argument 'HEAD': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir sub && cd sub && git init -q -b main && git rev-parse --verify HEAD:
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rev-parse --short HEAD~1 HEAD:
  stderr: |
    fatal: Needed a single revision
  exitCode: 128
git rev-parse --verify 'main^{commit}':
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse --short -q --verify refs/heads/nothing:
  exitCode: 1
git rev-parse HEAD~9:
  stdout: |
    HEAD~9
  stderr: |
    fatal: ambiguous argument 'HEAD~9': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git rev-parse @:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse --abbrev-ref @:
  stdout: |
    main
git rev-parse 008c:
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
git rev-parse stash:
  stdout: |
    stash
  stderr: |
    fatal: ambiguous argument 'stash': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git rev-parse HEAD:words.txt/a:
  stdout: |
    HEAD:words.txt/a
  stderr: |
    fatal: path 'words.txt/a' does not exist in 'HEAD'
  exitCode: 128
