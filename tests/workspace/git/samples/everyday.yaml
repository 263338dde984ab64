git status:
  stdout: |
    On branch main
    nothing to commit, working tree clean
git status -sb:
  stdout: |
    ## main
git status --porcelain --branch:
  stdout: |
    ## main
echo x >> README.md && touch new.txt a.log && git status:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   README.md

    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	new.txt

    no changes added to commit (use "git add" and/or "git commit -a")
  state: |
    ## main
     M README.md
    ?? new.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir -p docs/a && touch docs/a/b.md && cd src && git status -s && git status:
  stdout: |
    ?? ../docs/
    On branch main
    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	../docs/

    nothing added to commit but untracked files present (use "git add" to track)
  state: |
    ## main
    ?? docs/a/b.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git status -uno:
  stdout: |
    On branch main
    nothing to commit (use -u to show untracked files)
git status -s -- src: {}
git diff: {}
git diff HEAD~1:
  stdout: |
    diff --git a/src/util.py b/src/util.py
    new file mode 100644
    index 0000000..21b405d
    --- /dev/null
    +++ b/src/util.py
    @@ -0,0 +1 @@
    +import os
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git diff HEAD~1 --stat:
  stdout: |2
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
git diff HEAD~2 HEAD --name-status:
  stdout: |
    M	README.md
    A	src/util.py
    M	words.txt
git diff main..topic --stat:
  stdout: |2
     notes.txt   | 1 +
     src/util.py | 1 -
     words.txt   | 1 -
     3 files changed, 1 insertion(+), 2 deletions(-)
git diff main...topic:
  stdout: |
    diff --git a/notes.txt b/notes.txt
    new file mode 100644
    index 0000000..4f2f43f
    --- /dev/null
    +++ b/notes.txt
    @@ -0,0 +1 @@
    +idea
git diff topic -- words.txt:
  stdout: |
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git diff HEAD^ -U1 words.txt:
  stdout: |
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -8 +8,2 @@ seven
     eight
    +nine
git diff nothing:
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git diff HEAD~9:
  stderr: |
    fatal: ambiguous argument 'HEAD~9': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git diff --stat --patch HEAD~1:
  stdout: |2
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)

    diff --git a/src/util.py b/src/util.py
    new file mode 100644
    index 0000000..21b405d
    --- /dev/null
    +++ b/src/util.py
    @@ -0,0 +1 @@
    +import os
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git diff README.md words.txt: {}
echo x >> src/app.js && git add -u && git diff --cached && git diff --staged --numstat:
  stdout: |
    diff --git a/src/app.js b/src/app.js
    index 206aa5b..eb92f21 100644
    --- a/src/app.js
    +++ b/src/app.js
    @@ -2,3 +2,4 @@ function main() {
       // TODO: greet
       return 1;
     }
    +x
    1	0	src/app.js
  state: |
    ## main
    M  src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> src/app.js && git diff --quiet:
  exitCode: 1
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> src/app.js && cd src && git diff --name-only && git diff --stat .:
  stdout: |
    src/app.js
     src/app.js | 1 +
     1 file changed, 1 insertion(+)
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
chmod +x src/app.js && git diff && git diff --summary --stat:
  stdout: |
    diff --git a/src/app.js b/src/app.js
    old mode 100644
    new mode 100755
     src/app.js | 0
     1 file changed, 0 insertions(+), 0 deletions(-)
     mode change 100644 => 100755 src/app.js
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
printf 'no newline' > README.md && git diff:
  stdout: |
    diff --git a/README.md b/README.md
    index 4488d3f..20cbb4d 100644
    --- a/README.md
    +++ b/README.md
    @@ -1,2 +1 @@
    -# Demo
    -Usage
    +no newline
    \ No newline at end of file
  state: |
    ## main
     M README.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
printf 'def add(a, b):\n    return a + b\n\n\ndef sub(a, b):\n    return a - b\n' > src/lib/calc.py && git commit -qam Sub && printf 'def add(a, b):\n    return a + b\n\n\ndef mul(a, b):\n    return a * b\n\n\ndef sub(a, b):\n    return a - b\n' > src/lib/calc.py && git diff:
  stdout: |
    diff --git a/src/lib/calc.py b/src/lib/calc.py
    index 4c2d043..c35b171 100644
    --- a/src/lib/calc.py
    +++ b/src/lib/calc.py
    @@ -2,5 +2,9 @@ def add(a, b):
         return a + b
     
     
    +def mul(a, b):
    +    return a * b
    +
    +
     def sub(a, b):
         return a - b
  state: |
    ## main
     M src/lib/calc.py
    249ef81 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
"printf 'function first() {\\n  return 1;\\n}\\n\\nfunction main() {\\n  // TODO: greet\\n  return 1;\\n}\\n' > src/app.js && git diff":
  stdout: |
    diff --git a/src/app.js b/src/app.js
    index 206aa5b..aa7465f 100644
    --- a/src/app.js
    +++ b/src/app.js
    @@ -1,3 +1,7 @@
    +function first() {
    +  return 1;
    +}
    +
     function main() {
       // TODO: greet
       return 1;
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
"printf 'function main() {\\n  // TODO: greet\\n  return 1;\\n}\\n\\nfunction last() {\\n  return 1;\\n}\\n' > src/app.js && git diff":
  stdout: |
    diff --git a/src/app.js b/src/app.js
    index 206aa5b..a8cc007 100644
    --- a/src/app.js
    +++ b/src/app.js
    @@ -2,3 +2,7 @@ function main() {
       // TODO: greet
       return 1;
     }
    +
    +function last() {
    +  return 1;
    +}
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
printf 'two\none\nthree\nfive\nfour\nsix\nseven\neight\nnine\n' > words.txt && git diff:
  stdout: |
    diff --git a/words.txt b/words.txt
    index 30a44a5..8613237 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -1,8 +1,8 @@
    -one
     two
    +one
     three
    -four
     five
    +four
     six
     seven
     eight
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
rm words.txt && git diff --stat && git diff --shortstat:
  stdout: |2
     words.txt | 9 ---------
     1 file changed, 9 deletions(-)
     1 file changed, 9 deletions(-)
  state: |
    ## main
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git log:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    commit 64e7766073121780988ae4925b2f4e880486339d
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Describe the usage
        
        It was missing.

    commit bd2841c13bbad516dd8be664c4e259725fc76f2d
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Start the project
git log --oneline:
  stdout: |
    008c772 Add a helper
    64e7766 Describe the usage
    bd2841c Start the project
git log --oneline --all:
  stdout: |
    008c772 Add a helper
    b99ee8a Note an idea
    64e7766 Describe the usage
    bd2841c Start the project
git log --oneline --all --decorate:
  stdout: |
    008c772 (HEAD -> main) Add a helper
    b99ee8a (topic) Note an idea
    64e7766 Describe the usage
    bd2841c Start the project
git log --oneline --graph:
  stdout: |
    * 008c772 Add a helper
    * 64e7766 Describe the usage
    * bd2841c Start the project
git log --oneline --graph --all --decorate:
  stdout: |
    * 008c772 (HEAD -> main) Add a helper
    | * b99ee8a (topic) Note an idea
    |/  
    * 64e7766 Describe the usage
    * bd2841c Start the project
git log --graph --all:
  stdout: |
    * commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    | Author: Learner <learner@example.com>
    | Date:   Tue Dec 1 09:00:00 2026 +0000
    | 
    |     Add a helper
    |   
    | * commit b99ee8a5583f96b1efbc807c6f0e445dcadc915e
    |/  Author: Learner <learner@example.com>
    |   Date:   Tue Dec 1 09:00:00 2026 +0000
    |   
    |       Note an idea
    | 
    * commit 64e7766073121780988ae4925b2f4e880486339d
    | Author: Learner <learner@example.com>
    | Date:   Tue Dec 1 09:00:00 2026 +0000
    | 
    |     Describe the usage
    |     
    |     It was missing.
    | 
    * commit bd2841c13bbad516dd8be664c4e259725fc76f2d
      Author: Learner <learner@example.com>
      Date:   Tue Dec 1 09:00:00 2026 +0000
      
          Start the project
git log --graph --pretty=format:'%h -%d %s' --abbrev-commit --all:
  stdout: |-
    * 008c772 - (HEAD -> main) Add a helper
    | * b99ee8a - (topic) Note an idea
    |/  
    * 64e7766 - Describe the usage
    * bd2841c - Start the project
git log --graph --oneline -2 --all:
  stdout: |
    * 008c772 Add a helper
    | * b99ee8a Note an idea
    |/  
git log --graph --format='%h%n%s' main topic:
  stdout: |
    * 008c772
    | Add a helper
    | * b99ee8a
    |/  Note an idea
    * 64e7766
    | Describe the usage
    * bd2841c
      Start the project
git branch other HEAD~1 && git checkout -q other && git commit -q --allow-empty -m Other && git log --graph --oneline --all:
  stdout: |
    * 008c772 Add a helper
    | * 47d539a Other
    |/  
    | * b99ee8a Note an idea
    |/  
    * 64e7766 Describe the usage
    * bd2841c Start the project
  state: |
    ## other
    008c772 (main)
    47d539a (HEAD -> other)
    b99ee8a (topic)
    64e7766
    bd2841c
git log --graph --oneline main..topic:
  stdout: |
    * b99ee8a Note an idea
git log --graph --oneline main...topic:
  stdout: |
    * 008c772 Add a helper
    * b99ee8a Note an idea
git log --stat -2:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)

    commit 64e7766073121780988ae4925b2f4e880486339d
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Describe the usage
        
        It was missing.

     README.md | 1 +
     1 file changed, 1 insertion(+)
git log --oneline --stat -2:
  stdout: |
    008c772 Add a helper
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
    64e7766 Describe the usage
     README.md | 1 +
     1 file changed, 1 insertion(+)
git log -p -1:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    diff --git a/src/util.py b/src/util.py
    new file mode 100644
    index 0000000..21b405d
    --- /dev/null
    +++ b/src/util.py
    @@ -0,0 +1 @@
    +import os
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git log --name-only --format=%s:
  stdout: |
    Add a helper

    src/util.py
    words.txt
    Describe the usage

    README.md
    Start the project

    .gitignore
    README.md
    src/app.js
    src/lib/calc.py
    words.txt
git log --name-status --oneline:
  stdout: |
    008c772 Add a helper
    A	src/util.py
    M	words.txt
    64e7766 Describe the usage
    M	README.md
    bd2841c Start the project
    A	.gitignore
    A	README.md
    A	src/app.js
    A	src/lib/calc.py
    A	words.txt
git log -3 --pretty=format:'%h %an %ad %s' --date=short:
  stdout: |-
    008c772 Learner 2026-12-01 Add a helper
    64e7766 Learner 2026-12-01 Describe the usage
    bd2841c Learner 2026-12-01 Start the project
"git log --pretty=format: --name-only":
  stdout: |
    src/util.py
    words.txt

    README.md

    .gitignore
    README.md
    src/app.js
    src/lib/calc.py
    words.txt
git log --pretty=format:%s --stat -2:
  stdout: |
    Add a helper
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)

    Describe the usage
     README.md | 1 +
     1 file changed, 1 insertion(+)
git log -1 --format=%B:
  stdout: |+
    Add a helper

git log -1 --format='%H%n%an <%ae>%n%cI':
  stdout: |
    008c772164ca0a62bfbd1adf8800c1d07dfee721
    Learner <learner@example.com>
    2026-12-01T09:00:00+00:00
git log --oneline main..topic:
  stdout: |
    b99ee8a Note an idea
git log --oneline -- words.txt:
  stdout: |
    008c772 Add a helper
    bd2841c Start the project
git log --oneline --reverse -2:
  stdout: |
    64e7766 Describe the usage
    008c772 Add a helper
git log --oneline --grep=usage -i:
  stdout: |
    64e7766 Describe the usage
git log --oneline --grep='[[:upper:]]dd':
  stdout: |
    008c772 Add a helper
git log --oneline --author=Learner -n 1:
  stdout: |
    008c772 Add a helper
git log --oneline origin/main..HEAD:
  stderr: |
    fatal: ambiguous argument 'origin/main..HEAD': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git log --oneline @{u}..:
  stderr: |
    fatal: no upstream configured for branch 'main'
  exitCode: 128
git log nothing:
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git log --pretty=fuller -1:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author:     Learner <learner@example.com>
    AuthorDate: Tue Dec 1 09:00:00 2026 +0000
    Commit:     Learner <learner@example.com>
    CommitDate: Tue Dec 1 09:00:00 2026 +0000

        Add a helper
git log --format=%s --oneline -1:
  stdout: |
    008c772 Add a helper
git --no-pager log --oneline -1:
  stdout: |
    008c772 Add a helper
git -C src log --oneline -- .:
  stdout: |
    008c772 Add a helper
    bd2841c Start the project
git show:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    diff --git a/src/util.py b/src/util.py
    new file mode 100644
    index 0000000..21b405d
    --- /dev/null
    +++ b/src/util.py
    @@ -0,0 +1 @@
    +import os
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git show --stat HEAD~1:
  stdout: |
    commit 64e7766073121780988ae4925b2f4e880486339d
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Describe the usage
        
        It was missing.

     README.md | 1 +
     1 file changed, 1 insertion(+)
git show --name-only --format= HEAD:
  stdout: |
    src/util.py
    words.txt
git show -s --format=%s topic:
  stdout: |
    Note an idea
git show HEAD:words.txt:
  stdout: |
    one
    two
    three
    four
    five
    six
    seven
    eight
    nine
git show HEAD:src:
  stdout: |
    tree HEAD:src

    app.js
    lib/
    util.py
git show HEAD:nothing:
  stderr: |
    fatal: path 'nothing' does not exist in 'HEAD'
  exitCode: 128
git show HEAD~1 -- words.txt: {}
git show --stat --oneline HEAD:
  stdout: |
    008c772 Add a helper
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
git show --no-patch --stat:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper
git show -s --format=%h:%s:
  stdout: |
    008c772:Add a helper
git shortlog -sn --all:
  stdout: |2
         4	Learner
git rev-list --count HEAD:
  stdout: |
    3
git branch:
  stdout: |
    * main
      topic
git branch -a:
  stdout: |
    * main
      topic
git branch -vv:
  stdout: |
    * main  008c772 Add a helper
      topic b99ee8a Note an idea
git branch -r: {}
git branch --show-current:
  stdout: |
    main
git branch feature && git branch -v:
  stdout: |2
      feature 008c772 Add a helper
    * main    008c772 Add a helper
      topic   b99ee8a Note an idea
  state: |
    ## main
    008c772 (HEAD -> main, feature)
    b99ee8a (topic)
    64e7766
    bd2841c
git branch topic:
  stderr: |
    fatal: a branch named 'topic' already exists
  exitCode: 128
git branch -d topic:
  stderr: |
    error: The branch 'topic' is not fully merged.
    If you are sure you want to delete it, run 'git branch -D topic'.
  exitCode: 1
git branch -D topic:
  stdout: |
    Deleted branch topic (was b99ee8a).
  state: |
    ## main
    008c772 (HEAD -> main)
    64e7766
    bd2841c
git branch -m trunk && git branch:
  stdout: |2
      topic
    * trunk
  state: |
    ## trunk
    b99ee8a (topic)
    008c772 (HEAD -> trunk)
    64e7766
    bd2841c
git checkout -:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git checkout topic && git checkout - && git checkout -:
  stderr: |
    Switched to branch 'topic'
    Switched to branch 'main'
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git checkout -b feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -b topic:
  stderr: |
    fatal: a branch named 'topic' already exists
  exitCode: 128
git checkout -B topic:
  stderr: |
    Switched to and reset branch 'topic'
  state: |
    ## topic
    008c772 (HEAD -> topic, main)
    64e7766
    bd2841c
git checkout -B main HEAD~1:
  stderr: |
    Reset branch 'main'
  state: |
    ## main
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
git checkout nothing:
  stderr: |
    error: pathspec 'nothing' did not match any file(s) known to git
  exitCode: 1
git checkout HEAD~1 && git status && git branch && git checkout main:
  stdout: |
    HEAD detached at 64e7766
    nothing to commit, working tree clean
    * (HEAD detached at 64e7766)
      main
      topic
  stderr: |
    Note: switching to 'HEAD~1'.

    You are in 'detached HEAD' state. You can look around, make experimental
    changes and commit them, and you can discard any commits you make in this
    state without impacting any branches by switching back to a branch.

    If you want to create a new branch to retain commits you create, you may
    do so (now or later) by using -c with the switch command. Example:

      git switch -c <new-branch-name>

    Or undo this operation with:

      git switch -

    Turn off this advice by setting config variable advice.detachedHead to false

    HEAD is now at 64e7766 Describe the usage
    Previous HEAD position was 64e7766 Describe the usage
    Switched to branch 'main'
git checkout -q HEAD~1 && git commit -q --allow-empty -m Loose && git status && git checkout main:
  stdout: |
    HEAD detached from 64e7766
    nothing to commit, working tree clean
  stderr: |
    Warning: you are leaving 1 commit behind, not connected to
    any of your branches:

      90cb0c1 Loose

    If you want to keep it by creating a new branch, this may be a good time
    to do so with:

     git branch <new-branch-name> 90cb0c1

    Switched to branch 'main'
echo x >> README.md && git checkout topic:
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
echo x >> README.md && git checkout -b feature:
  stderr: |
    Switched to a new branch 'feature'
  state: |
    ## feature
     M README.md
    008c772 (HEAD -> feature, main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && git checkout main:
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
echo x >> words.txt && git checkout topic:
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
echo x > notes.txt && git checkout topic:
  stderr: |
    error: The following untracked working tree files would be overwritten by checkout:
    	notes.txt
    Please move or remove them before you switch branches.
    Aborting
  exitCode: 1
  state: |
    ## main
    ?? notes.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git checkout -- words.txt: {}
echo x >> words.txt && git checkout .:
  stderr: |
    Updated 1 path from the index
git checkout topic -- notes.txt:
  state: |
    ## main
    A  notes.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout HEAD~1 words.txt:
  stderr: |
    Updated 1 path from a9cdc07
  state: |
    ## main
    M  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git checkout -f topic:
  stderr: |
    Switched to branch 'topic'
  state: |
    ## topic
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
git add nothing:
  stderr: |
    fatal: pathspec 'nothing' did not match any files
  exitCode: 128
touch a.log && git add a.log:
  stderr: |
    The following paths are ignored by one of your .gitignore files:
    a.log
    hint: Use -f if you really want to add them.
    hint: Turn this message off by running
    hint: "git config advice.addIgnoredFile false"
  exitCode: 1
touch a && rm words.txt && git add -Av:
  stdout: |
    remove 'words.txt'
    add 'a'
  state: |
    ## main
    A  a
    D  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch a src/b && cd src && git add . && git status -s:
  stdout: |
    A  b
    ?? ../a
  state: |
    ## main
    A  src/b
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git commit -m Nothing:
  stdout: |
    On branch main
    nothing to commit, working tree clean
  exitCode: 1
echo x >> words.txt && git commit -m Nothing:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git commit -am 'Add a word':
  stdout: |
    [main 3b087c1] Add a word
     1 file changed, 1 insertion(+)
  state: |
    ## main
    3b087c1 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
echo x > a && git add a && git commit -m One -m Two && git log -1:
  stdout: |
    [main 274d345] One
     1 file changed, 1 insertion(+)
     create mode 100644 a
    commit 274d34563bb68f50d7cc15dfc73a051a8272645a
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        One
        
        Two
  state: |
    ## main
    274d345 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git commit --amend -m 'Add a small helper':
  stdout: |
    [main 2e2eaf2] Add a small helper
     Date: Tue Dec 1 09:00:00 2026 +0000
     2 files changed, 2 insertions(+)
     create mode 100644 src/util.py
  state: |
    ## main
    2e2eaf2 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git commit -a --amend --no-edit:
  stdout: |
    [main 09076f2] Add a helper
     Date: Tue Dec 1 09:00:00 2026 +0000
     2 files changed, 3 insertions(+)
     create mode 100644 src/util.py
  state: |
    ## main
    09076f2 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git commit --allow-empty -m Empty --author='Ann <ann@example.com>':
  stdout: |
    [main 717e35e] Empty
     Author: Ann <ann@example.com>
  state: |
    ## main
    717e35e (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git -c user.name=Ann -c user.email=ann@example.com commit --allow-empty -m Empty && git log -1 --format='%an %ce':
  stdout: |
    [main 4186a7f] Empty
    Ann ann@example.com
  state: |
    ## main
    4186a7f (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git -c core.pager=cat -c color.ui=never log --oneline -1:
  stdout: |
    008c772 Add a helper
git rm words.txt:
  stdout: |
    rm 'words.txt'
  state: |
    ## main
    D  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm -r --cached src:
  stdout: |
    rm 'src/app.js'
    rm 'src/lib/calc.py'
    rm 'src/util.py'
  state: |
    ## main
    D  src/app.js
    D  src/lib/calc.py
    D  src/util.py
    ?? src/app.js
    ?? src/lib/calc.py
    ?? src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm src:
  stderr: |
    fatal: not removing 'src' recursively without -r
  exitCode: 128
echo x >> words.txt && git rm words.txt:
  stderr: |
    error: the following file has local modifications:
        words.txt
    (use --cached to keep the file, or -f to force removal)
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git restore . && git status -s: {}
echo x >> words.txt && git add . && git restore --staged .:
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git restore --source=HEAD~1 words.txt:
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git restore nothing:
  stderr: |
    error: pathspec 'nothing' did not match any file(s) known to git
  exitCode: 1
git init:
  stdout: |
    Reinitialized existing Git repository in /home/user/project/.git/
mkdir sub && cd sub && git init -q -b main && git status && git log:
  stdout: |
    On branch main

    No commits yet

    nothing to commit (create/copy files and use "git add" to track)
  stderr: |
    fatal: your current branch 'main' does not have any commits yet
  exitCode: 128
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
cd / && git status:
  stderr: |
    fatal: not a git repository (or any of the parent directories): .git
  exitCode: 128
git log --oneline --format=%s -1:
  stdout: |
    Add a helper
git log --graph --all --format=%B:
  stdout: |+
    * Add a helper
    | 
    | * Note an idea
    |/  
    |   
    * Describe the usage
    | 
    | It was missing.
    | 
    * Start the project
      
git log --graph --pretty=short -2 topic main:
  stdout: |
    * commit b99ee8a5583f96b1efbc807c6f0e445dcadc915e
    | Author: Learner <learner@example.com>
    | 
    |     Note an idea
    |   
    | * commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    |/  Author: Learner <learner@example.com>
    |   
    |       Add a helper
git log --graph --oneline --all --reverse:
  stderr: |
    fatal: options '--reverse' and '--graph' cannot be used together
  exitCode: 128
git checkout -qb third topic~1 && git commit -q --allow-empty -m Third && git commit -q --allow-empty -m Fourth && git log --graph --all:
  stdout: |
    * commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    | Author: Learner <learner@example.com>
    | Date:   Tue Dec 1 09:00:00 2026 +0000
    | 
    |     Add a helper
    |   
    | * commit 3a2e120b44b0285c36e318b75b841a498b42a6ef
    | | Author: Learner <learner@example.com>
    | | Date:   Tue Dec 1 09:00:00 2026 +0000
    | | 
    | |     Fourth
    | | 
    | * commit 8b1bf149bc0f9ecf8c297c35f343bf7cdf9f0895
    |/  Author: Learner <learner@example.com>
    |   Date:   Tue Dec 1 09:00:00 2026 +0000
    |   
    |       Third
    |   
    | * commit b99ee8a5583f96b1efbc807c6f0e445dcadc915e
    |/  Author: Learner <learner@example.com>
    |   Date:   Tue Dec 1 09:00:00 2026 +0000
    |   
    |       Note an idea
    | 
    * commit 64e7766073121780988ae4925b2f4e880486339d
    | Author: Learner <learner@example.com>
    | Date:   Tue Dec 1 09:00:00 2026 +0000
    | 
    |     Describe the usage
    |     
    |     It was missing.
    | 
    * commit bd2841c13bbad516dd8be664c4e259725fc76f2d
      Author: Learner <learner@example.com>
      Date:   Tue Dec 1 09:00:00 2026 +0000
      
          Start the project
  state: |
    ## third
    008c772 (main)
    3a2e120 (HEAD -> third)
    b99ee8a (topic)
    64e7766
    8b1bf14
    bd2841c
git log --graph --oneline main topic ^main~1:
  stdout: |
    * 008c772 Add a helper
    * b99ee8a Note an idea
git log --follow --oneline:
  stderr: |
    fatal: --follow requires exactly one pathspec
  exitCode: 128
git checkout -q -b a/b && git checkout -q main && git branch -d a/b && git branch a && git branch:
  stdout: |
    Deleted branch a/b (was 008c772).
      a
    * main
      topic
  state: |
    ## main
    008c772 (HEAD -> main, a)
    b99ee8a (topic)
    64e7766
    bd2841c
git restore --source=stash words.txt:
  stderr: |
    fatal: could not resolve stash
  exitCode: 128
git checkout HEAD~1 -- . && git status -s:
  stdout: |
    M  words.txt
  state: |
    ## main
    M  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout main -- nothing:
  stderr: |
    error: pathspec 'nothing' did not match any file(s) known to git
  exitCode: 1
git checkout -- nothing:
  stderr: |
    error: pathspec 'nothing' did not match any file(s) known to git
  exitCode: 1
git checkout -b feature origin/main:
  stderr: |
    fatal: 'origin/main' is not a commit and a branch 'feature' cannot be created from it
  exitCode: 128
git checkout --detach main && git status:
  stdout: |
    HEAD detached at refs/heads/main
    nothing to commit, working tree clean
  stderr: |
    HEAD is now at 008c772 Add a helper
  state: |
    ## HEAD (no branch)
    008c772 (HEAD, main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -q HEAD~1 && git checkout -q HEAD~1 && git checkout - && git reflog -2:
  stdout: |
    64e7766 HEAD@{0}: checkout: moving from bd2841c13bbad516dd8be664c4e259725fc76f2d to 64e7766073121780988ae4925b2f4e880486339d
    bd2841c HEAD@{1}: checkout: moving from 64e7766073121780988ae4925b2f4e880486339d to HEAD~1
  stderr: |
    Previous HEAD position was bd2841c Start the project
    HEAD is now at 64e7766 Describe the usage
  state: |
    ## HEAD (no branch)
    008c772 (main)
    b99ee8a (topic)
    64e7766 (HEAD)
    bd2841c
git branch feature @{-1} && git branch -v:
  stdout: |2
      feature b99ee8a Note an idea
    * main    008c772 Add a helper
      topic   b99ee8a Note an idea
  state: |
    ## main
    b99ee8a (topic, feature)
    008c772 (HEAD -> main)
    64e7766
    bd2841c
git log -1 --format=%ad --date=iso:
  stdout: |
    2026-12-01 09:00:00 +0000
git log -1 --pretty=%h%x09%an%x09%s:
  stdout: |
    008c772	Learner	Add a helper
git log --oneline -5 --no-color --no-decorate:
  stdout: |
    008c772 Add a helper
    64e7766 Describe the usage
    bd2841c Start the project
git log --stat --format='%h %s' -1:
  stdout: |
    008c772 Add a helper

     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
git log --name-status -1:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    A	src/util.py
    M	words.txt
git log --numstat --format= -2:
  stdout: |
    1	0	src/util.py
    1	0	words.txt
    1	0	README.md
git log --shortstat --oneline:
  stdout: |
    008c772 Add a helper
     2 files changed, 2 insertions(+)
    64e7766 Describe the usage
     1 file changed, 1 insertion(+)
    bd2841c Start the project
     5 files changed, 17 insertions(+)
git log --oneline HEAD~2..HEAD -- src:
  stdout: |
    008c772 Add a helper
git log --oneline --since='2026-11-01' --until='2027-01-01':
  stdout: |
    008c772 Add a helper
    64e7766 Describe the usage
    bd2841c Start the project
git log -p --follow -- words.txt:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine

    commit bd2841c13bbad516dd8be664c4e259725fc76f2d
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Start the project

    diff --git a/words.txt b/words.txt
    new file mode 100644
    index 0000000..b00a0f1
    --- /dev/null
    +++ b/words.txt
    @@ -0,0 +1,8 @@
    +one
    +two
    +three
    +four
    +five
    +six
    +seven
    +eight
git log --oneline -n 0: {}
git log --oneline --grep='^Add\|idea' --all:
  stdout: |
    008c772 Add a helper
    b99ee8a Note an idea
git log --oneline -E --grep='(Add|Note) an?' --all:
  stdout: |
    008c772 Add a helper
    b99ee8a Note an idea
git log --format='%an' | sort -u:
  stdout: |
    Learner
git log -1 --format='%s%n%b' HEAD~1:
  stdout: |+
    Describe the usage
    It was missing.

git log --oneline -- '*.py':
  stdout: |
    008c772 Add a helper
    bd2841c Start the project
git log --oneline -- nothing: {}
git log --name-only --stat -1:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper

    src/util.py
    words.txt
git diff --name-only --name-status HEAD~1:
  stderr: |
    fatal: options '--name-only', '--name-status', '--check', and '-s' cannot be used together
  exitCode: 128
git diff --stat HEAD~1 HEAD -- src:
  stdout: |2
     src/util.py | 1 +
     1 file changed, 1 insertion(+)
git diff --stat --summary HEAD~1:
  stdout: |2
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
     create mode 100644 src/util.py
git diff -M --stat HEAD~1:
  stdout: |2
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
git diff --cached HEAD~1 --name-only:
  stdout: |
    src/util.py
    words.txt
git diff HEAD~1..HEAD --numstat:
  stdout: |
    1	0	src/util.py
    1	0	words.txt
git diff --exit-code HEAD~1 >/dev/null:
  exitCode: 1
git diff HEAD -- ':!README.md': {}
git diff @ @~:
  stdout: |
    diff --git a/src/util.py b/src/util.py
    deleted file mode 100644
    index 21b405d..0000000
    --- a/src/util.py
    +++ /dev/null
    @@ -1 +0,0 @@
    -import os
    diff --git a/words.txt b/words.txt
    index 30a44a5..b00a0f1 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,4 +6,3 @@ five
     six
     seven
     eight
    -nine
git show HEAD~1 --pretty=format:%s --name-only:
  stdout: |
    Describe the usage
    README.md
git show :words.txt:
  stdout: |
    one
    two
    three
    four
    five
    six
    seven
    eight
    nine
git show HEAD:./README.md:
  stdout: |
    # Demo
    Usage
git show nothing:
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git show -p --stat:
  stdout: |
    commit 008c772164ca0a62bfbd1adf8800c1d07dfee721
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Add a helper
    ---
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)

    diff --git a/src/util.py b/src/util.py
    new file mode 100644
    index 0000000..21b405d
    --- /dev/null
    +++ b/src/util.py
    @@ -0,0 +1 @@
    +import os
    diff --git a/words.txt b/words.txt
    index b00a0f1..30a44a5 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -6,3 +6,4 @@ five
     six
     seven
     eight
    +nine
git commit --allow-empty -m "$(printf 'Subject\n\n\tindented\nBody')" && git log -1:
  stdout: |
    [main e1e0320] Subject
    commit e1e0320d83e268e65567a8a98a2086d316f98c40
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Subject
        
                indented
        Body
  state: |
    ## main
    e1e0320 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git commit --allow-empty -m "$(printf 'Line one\nline two')" && git log -1 --oneline && git reflog -1:
  stdout: |
    [main 99b5689] Line one line two
    99b5689 Line one line two
    99b5689 HEAD@{0}: commit: Line one
  state: |
    ## main
    99b5689 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git commit --amend --no-edit:
  stdout: |
    [main 008c772] Add a helper
     Date: Tue Dec 1 09:00:00 2026 +0000
     2 files changed, 2 insertions(+)
     create mode 100644 src/util.py
git rm -q src/util.py && git checkout -q HEAD~1 -- words.txt && git commit --amend --no-edit:
  stdout: |
    On branch main
    No changes
  stderr: |
    You asked to amend the most recent commit, but doing so would make
    it empty. You can repeat your command with --allow-empty, or you can
    remove the commit entirely with "git reset HEAD^".
  exitCode: 1
  state: |
    ## main
    D  src/util.py
    M  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git commit words.txt -m Only:
  stdout: |
    [main c29e84f] Only
     1 file changed, 1 insertion(+)
  state: |
    ## main
    c29e84f (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
touch a && git commit -am Nothing:
  stdout: |
    On branch main
    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	a

    nothing added to commit but untracked files present (use "git add" to track)
  exitCode: 1
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
"echo x >> words.txt && git commit -qam '' ":
  stderr: |
    Aborting commit due to empty commit message.
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git add .: {}
git add -u nothing:
  stderr: |
    fatal: pathspec 'nothing' did not match any files
  exitCode: 128
mkdir build && touch build/a && git add build:
  stderr: |
    The following paths are ignored by one of your .gitignore files:
    build
    hint: Use -f if you really want to add them.
    hint: Turn this message off by running
    hint: "git config advice.addIgnoredFile false"
  exitCode: 1
mkdir empty && git add empty: {}
git rm -rq src && git status -s && ls:
  stdout: |
    D  src/app.js
    D  src/lib/calc.py
    D  src/util.py
    README.md
    words.txt
  state: |
    ## main
    D  src/app.js
    D  src/lib/calc.py
    D  src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm --cached nothing:
  stderr: |
    fatal: pathspec 'nothing' did not match any files
  exitCode: 128
mv words.txt list.txt && git status -s && git diff --stat:
  stdout: |2
     D words.txt
    ?? list.txt
     words.txt | 9 ---------
     1 file changed, 9 deletions(-)
  state: |
    ## main
     D words.txt
    ?? list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mv words.txt list.txt && git add list.txt && git status -s && git diff HEAD --name-status:
  stdout: |
    A  list.txt
     D words.txt
    R100	words.txt	list.txt
  state: |
    ## main
    A  list.txt
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git status --short --branch --untracked-files=all:
  stdout: |
    ## main
git status -s -u: {}
git branch --list 't*':
  stdout: |2
      topic
git branch -d nothing:
  stderr: |
    error: branch 'nothing' not found.
  exitCode: 1
git branch -M main: {}
git branch -v --list:
  stdout: |
    * main  008c772 Add a helper
      topic b99ee8a Note an idea
git --version:
  stdout: |
    git version 2.39.5
git -C nothing status:
  stderr: |
    fatal: cannot change to 'nothing': No such file or directory
  exitCode: 128
git diff HEAD~1 words.txt --stat:
  stderr: |
    fatal: option '--stat' must come before non-option arguments
  exitCode: 128
git log words.txt --oneline:
  stderr: |
    fatal: option '--oneline' must come before non-option arguments
  exitCode: 128
git log main --oneline -1:
  stdout: |
    008c772 Add a helper
git diff README.md --cached:
  stderr: |
    fatal: option '--cached' must come before non-option arguments
  exitCode: 128
