git tag: {}
git tag v1 && git tag v0 HEAD~1 && git tag && git tag -l 'v1*':
  stdout: |
    v0
    v1
    v1
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766 (tag: v0)
    bd2841c
git tag -a v1 -m 'First release' && git tag -n && git show v1 --stat && git rev-parse v1 'v1^{}' v1~1:
  stdout: |
    v1              First release
    tag v1
    Tagger: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

    First release

    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
    f84f3437cb3f25701641adb6b3f98b290ca94b23
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    64e7766073121780988ae4925b2f4e880486339d
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag v1 && git tag v1:
  stderr: |
    fatal: tag 'v1' already exists
  exitCode: 128
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag v1 && git tag -f v1 HEAD~1:
  stdout: |
    Updated tag 'v1' (was 008c772)
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766 (tag: v1)
    bd2841c
git tag v1 && git tag -d v1 v2:
  stdout: |
    Deleted tag 'v1' (was 008c772)
  stderr: |
    error: tag 'v2' not found.
  exitCode: 1
git tag v1 nothing:
  stderr: |
    fatal: Failed to resolve 'nothing' as a valid ref.
  exitCode: 128
git tag 'bad name':
  stderr: |
    fatal: 'bad name' is not a valid tag name.
  exitCode: 128
git tag v1.10 && git tag v1.9 && git tag --sort=-v:refname && git tag --sort=refname:
  stdout: |
    v1.10
    v1.9
    v1.10
    v1.9
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1.9, tag: v1.10)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag v1 HEAD~1 && git log --oneline v1..HEAD && git diff v1 --stat:
  stdout: |
    008c772 Add a helper
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766 (tag: v1)
    bd2841c
git tag -am Release v1 HEAD~1 && git checkout -q v1 && git status && git branch && git log --oneline --decorate -1:
  stdout: |
    HEAD detached at v1
    nothing to commit, working tree clean
    * (HEAD detached at v1)
      main
      topic
    64e7766 (HEAD, tag: v1) Describe the usage
  state: |
    ## HEAD (no branch)
    008c772 (main)
    b99ee8a (topic)
    64e7766 (HEAD, tag: v1)
    bd2841c
git tag v1 && git switch v1:
  stderr: |
    fatal: a branch is expected, got tag 'v1'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag v1 && git rev-parse --symbolic-full-name v1 && git tag -n1:
  stdout: |
    refs/tags/v1
    v1              Add a helper
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag -a v1 -m One -m '# Comment' -m Two && git show -s v1 && git tag -d v1:
  stdout: |
    tag v1
    Tagger: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

    One

    Two

    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper
    Deleted tag 'v1' (was b6f489a)
git tag v1 && git tag v1/a:
  stderr: |
    fatal: cannot lock ref 'refs/tags/v1/a': 'refs/tags/v1' exists; cannot create 'refs/tags/v1/a'
  exitCode: 128
  state: |
    ## main
    008c772 (HEAD -> main, tag: v1)
    b99ee8a (topic)
    64e7766
    bd2841c
git tag a/b && git tag -d a/b && git tag a && git tag:
  stdout: |
    Deleted tag 'a/b' (was 008c772)
    a
  state: |
    ## main
    008c772 (HEAD -> main, tag: a)
    b99ee8a (topic)
    64e7766
    bd2841c
