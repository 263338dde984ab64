git switch topic:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git switch main:
  stderr: |
    Already on 'main'
git switch -c feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git switch -c feature HEAD~1:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
    64e7766 (HEAD -> feature)
    008c772 (main)
    b99ee8a (topic)
    bd2841c
git switch --create feature topic:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
    b99ee8a (HEAD -> feature, topic)
    008c772 (main)
    64e7766
    bd2841c
git switch -c topic:
  stderr: |
    fatal: a branch named 'topic' already exists
  exitCode: 128
git switch -C topic:
  stderr: |
    Switched to and reset branch 'topic'
  state: |
    ## topic
    008c772 (HEAD -> topic, main)
    64e7766
    bd2841c
git switch -C main:
  stderr: |
    Reset branch 'main'
git switch -C feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git switch -c feature nothing:
  stderr: |
    fatal: invalid reference: nothing
  exitCode: 128
git switch -c 'bad name':
  stderr: |
    fatal: 'bad name' is not a valid branch name
  exitCode: 128
git switch -:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git switch -q topic && git switch -:
  stderr: |
    Switched to branch 'main'
git switch nothing:
  stderr: |
    fatal: invalid reference: nothing
  exitCode: 128
git switch HEAD~1:
  stderr: |
    fatal: a branch is expected, got commit 'HEAD~1'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
git switch HEAD:
  stderr: |
    fatal: a branch is expected, got 'refs/heads/main'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
git switch --detach HEAD~1 && git switch -:
  stderr: |
    HEAD is now at 64e7766 Describe the usage
    Previous HEAD position was 64e7766 Describe the usage
    Switched to branch 'main'
git switch -d:
  stderr: |
    HEAD is now at 008c772 Add a helper
  state: |
    ## HEAD (no branch)
    008c772 (HEAD, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git switch -qd HEAD~1 && git switch -q main && git switch -:
  stderr: |
    fatal: a branch is expected, got commit '64e7766073121780988ae4925b2f4e880486339d'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
git switch:
  stderr: |
    fatal: missing branch or commit argument
  exitCode: 128
git switch main topic:
  stderr: |
    fatal: only one reference expected
  exitCode: 128
echo x >> README.md && git switch topic:
  stdout: |
    M	README.md
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
     M README.md
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
echo x >> README.md && git switch -c feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
     M README.md
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && git switch -c feature main:
  stdout: |
    M	README.md
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
     M README.md
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && git switch main:
  stdout: |
    M	README.md
  stderr: |
    Already on 'main'
  state: |
    ## main
     M README.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && git switch -d:
  stderr: |
    HEAD is now at 008c772 Add a helper
  state: |
    ## HEAD (no branch)
     M README.md
    008c772 (HEAD, main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git switch topic:
  stderr: |
    error: Your local changes to the following files would be overwritten by checkout:
    	words.txt
    Please commit your changes or stash them before you switch branches.
    Aborting
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git switch --discard-changes topic:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
echo x >> words.txt && git switch -f -c feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
     M words.txt
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir sub && cd sub && git init -q -b main && git switch -c first && git status:
  stdout: |
    On branch first

    No commits yet

    nothing to commit (create/copy files and use "git add" to track)
  stderr: |
    Switched to a new branch 'first'
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git switch -c feature/login && git branch -a && git switch -c feature:
  stdout: |
    * feature/login
      main
      topic
  stderr: |
    Switched to a new branch 'feature/login'
    fatal: cannot lock ref 'refs/heads/feature': 'refs/heads/feature/login' exists; cannot create 'refs/heads/feature'
  exitCode: 128
  state: |
    ## feature/login
    008c772 (HEAD -> feature/login, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -q topic && mkdir d && echo a > d/a && git add d && git commit -qm D && cd d && git switch -q main && pwd:
  stdout: |
    /home/user/project/d
  state: |
    ## main
    008c772 (HEAD -> main)
    225805c (topic)
    64e7766
    b99ee8a
    bd2841c
git switch -qd topic && git branch:
  stdout: |
    * (HEAD detached at refs/heads/topic)
      main
      topic
  state: |
    ## HEAD (no branch)
    008c772 (main)
    b99ee8a (HEAD, topic)
    64e7766
    bd2841c
git switch @{-1}:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git switch refs/heads/topic:
  stderr: |
    fatal: a branch is expected, got 'refs/heads/topic'
    hint: If you want to detach HEAD at the commit, try again with the --detach option.
  exitCode: 128
