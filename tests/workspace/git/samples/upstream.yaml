git remote add origin url && mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/main && printf '[branch "main"]\n\tremote = origin\n\tmerge = refs/heads/main\n' >> .git/config && git status && git branch -vv && git branch -v && git reset -q --hard HEAD~1 && git status && git reset --hard @{u} && git status && git commit -q --allow-empty -m Next && git status && git log --oneline @{u}..:
  stdout: |
    On branch main
    Your branch and 'origin/main' have diverged,
    and have 1 and 1 different commits each, respectively.
      (use "git pull" to merge the remote branch into yours)

    nothing to commit, working tree clean
    * main  008c772 [origin/main: ahead 1, behind 1] Add a helper
      topic b99ee8a Note an idea
    * main  008c772 [ahead 1, behind 1] Add a helper
      topic b99ee8a Note an idea
    On branch main
    Your branch is behind 'origin/main' by 1 commit, and can be fast-forwarded.
      (use "git pull" to update your local branch)

    nothing to commit, working tree clean
    HEAD is now at b99ee8a Note an idea
    On branch main
    Your branch is up to date with 'origin/main'.

    nothing to commit, working tree clean
    On branch main
    Your branch is ahead of 'origin/main' by 1 commit.
      (use "git push" to publish your local commits)

    nothing to commit, working tree clean
    7a8c468 Next
  state: |
    ## main...origin/main [ahead 1]
    7a8c468 (HEAD -> main)
    b99ee8a (origin/main, topic)
    64e7766
    bd2841c
"git remote add origin url && mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/main && printf '[branch \"main\"]\\n\\tremote = origin\\n\\tmerge = refs/heads/main\\n' >> .git/config && echo 'ref: refs/remotes/origin/main' > .git/refs/remotes/origin/HEAD && git branch -r && git branch -av && git rev-parse --abbrev-ref origin/HEAD @{u} && git diff --stat origin":
  stdout: |2
      origin/HEAD -> origin/main
      origin/main
    * main                008c772 [ahead 1, behind 1] Add a helper
      topic               b99ee8a Note an idea
      remotes/origin/HEAD -> origin/main
      remotes/origin/main b99ee8a Note an idea
    origin/main
    origin/main
     notes.txt   | 1 -
     src/util.py | 1 +
     words.txt   | 1 +
     3 files changed, 2 insertions(+), 1 deletion(-)
  state: |
    ## main...origin/main [ahead 1, behind 1]
    008c772 (HEAD -> main)
    b99ee8a (origin/main, origin/HEAD, topic)
    64e7766
    bd2841c
git remote add origin url && mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/main && printf '[branch "main"]\n\tremote = origin\n\tmerge = refs/heads/main\n' >> .git/config && git switch topic && git switch main && git checkout -q origin/main && git status:
  stdout: |
    Your branch and 'origin/main' have diverged,
    and have 1 and 1 different commits each, respectively.
      (use "git pull" to merge the remote branch into yours)
    HEAD detached at origin/main
    nothing to commit, working tree clean
  stderr: |
    Switched to branch 'topic'
    Switched to branch 'main'
  state: |
    ## HEAD (no branch)
    008c772 (main)
    b99ee8a (HEAD, origin/main, topic)
    64e7766
    bd2841c
git remote add origin url && mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/main && printf '[branch "main"]\n\tremote = origin\n\tmerge = refs/heads/main\n' >> .git/config && git switch origin/main:
  stderr: |
    fatal: a branch is expected, got remote branch 'origin/main'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
  state: |
    ## main...origin/main [ahead 1, behind 1]
    008c772 (HEAD -> main)
    b99ee8a (origin/main, topic)
    64e7766
    bd2841c
git remote add origin url && mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/main && printf '[branch "main"]\n\tremote = origin\n\tmerge = refs/heads/main\n' >> .git/config && rm .git/refs/remotes/origin/main && git status && git branch -vv:
  stdout: |
    On branch main
    Your branch is based on 'origin/main', but the upstream is gone.
      (use "git branch --unset-upstream" to fixup)

    nothing to commit, working tree clean
    * main  008c772 [origin/main: gone] Add a helper
      topic b99ee8a Note an idea
  state: |
    ## main...origin/main [gone]
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rev-parse nothing@{u}:
  stderr: |
    fatal: no such branch: 'nothing'
  exitCode: 128
