git reset: {}
echo x >> words.txt && touch a && git rm -q README.md && git add . && git reset:
  stdout: |
    Unstaged changes after reset:
    D	README.md
    M	words.txt
  state: |
    ## main
     D README.md
     M words.txt
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git add . && git reset -q HEAD:
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git reset --soft HEAD~1 && git status:
  stdout: |+
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	new file:   src/util.py
    	modified:   words.txt

  state: |
    ## main
    A  src/util.py
    M  words.txt
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
git reset HEAD~1:
  stdout: |
    Unstaged changes after reset:
    M	words.txt
  state: |
    ## main
     M words.txt
    ?? src/util.py
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
git reset --mixed HEAD~2:
  stdout: |
    Unstaged changes after reset:
    M	README.md
    M	words.txt
  state: |
    ## main
     M README.md
     M words.txt
    ?? src/util.py
    bd2841c (HEAD -> main)
    b99ee8a (topic)
    64e7766
git reset --hard HEAD~1 && ls src && cat words.txt:
  stdout: |
    HEAD is now at 64e7766 Describe the usage
    app.js
    lib
    one
    two
    three
    four
    five
    six
    seven
    eight
  state: |
    ## main
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
git reset --hard topic:
  stdout: |
    HEAD is now at b99ee8a Note an idea
  state: |
    ## main
    b99ee8a (HEAD -> main, topic)
    64e7766
    bd2841c
git reset --hard -q HEAD^:
  state: |
    ## main
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
echo x >> words.txt && touch a b && git add a && git reset --hard:
  stdout: |
    HEAD is now at 008c772 Add a helper
  state: |
    ## main
    ?? b
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo mine > notes.txt && git reset --hard topic && cat notes.txt:
  stdout: |
    HEAD is now at b99ee8a Note an idea
    idea
  state: |
    ## main
    b99ee8a (HEAD -> main, topic)
    64e7766
    bd2841c
echo x >> words.txt && echo x >> README.md && git add . && git reset words.txt:
  stdout: |
    Unstaged changes after reset:
    M	words.txt
  state: |
    ## main
    M  README.md
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git add . && git reset HEAD words.txt:
  stdout: |
    Unstaged changes after reset:
    M	words.txt
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> src/app.js && git add . && cd src && git reset -- app.js:
  stdout: |
    Unstaged changes after reset:
    M	src/app.js
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git reset HEAD~1 -- words.txt src:
  stdout: |
    Unstaged changes after reset:
    M	words.txt
  state: |
    ## main
    D  src/util.py
    MM words.txt
    ?? src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm -q words.txt && git reset words.txt:
  stderr: |
    fatal: ambiguous argument 'words.txt': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
  state: |
    ## main
    D  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm -q words.txt && git reset -- words.txt:
  stdout: |
    Unstaged changes after reset:
    D	words.txt
  state: |
    ## main
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm -q words.txt && git reset HEAD words.txt:
  stdout: |
    Unstaged changes after reset:
    D	words.txt
  state: |
    ## main
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git reset -- nothing: {}
git reset nothing:
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git reset nothing --:
  stderr: |
    fatal: Failed to resolve 'nothing' as a valid revision.
  exitCode: 128
git reset nothing -- words.txt:
  stderr: |
    fatal: Failed to resolve 'nothing' as a valid tree.
  exitCode: 128
git reset --hard origin/main:
  stderr: |
    fatal: ambiguous argument 'origin/main': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git reset --hard HEAD~9:
  stderr: |
    fatal: ambiguous argument 'HEAD~9': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git reset --hard words.txt:
  stderr: |
    fatal: Cannot do hard reset with paths.
  exitCode: 128
git reset --soft HEAD -- words.txt:
  stderr: |
    fatal: Cannot do soft reset with paths.
  exitCode: 128
git reset --mixed -- words.txt:
  stderr: |
    warning: --mixed with paths is deprecated; use 'git reset -- <paths>' instead.
git reset --hard HEAD~2 && git reset --hard ORIG_HEAD:
  stdout: |
    HEAD is now at bd2841c Start the project
    HEAD is now at 008c772 Add a helper
git reset -q --hard HEAD~2 && git reset --hard 'HEAD@{1}':
  stdout: |
    HEAD is now at 008c772 Add a helper
git reset --soft HEAD~2 && git commit -m Squashed:
  stdout: |
    [main f48bb51] Squashed
     3 files changed, 3 insertions(+)
     create mode 100644 src/util.py
  state: |
    ## main
    f48bb51 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
    64e7766
git checkout -q --detach && git reset --hard HEAD~1 && git status:
  stdout: |
    HEAD is now at 64e7766 Describe the usage
    HEAD detached from 008c772
    nothing to commit, working tree clean
  state: |
    ## HEAD (no branch)
    008c772 (main)
    b99ee8a (topic)
    64e7766 (HEAD)
    bd2841c
touch topic && git reset topic:
  stderr: |
    fatal: ambiguous argument 'topic': both revision and filename
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
  state: |
    ## main
    ?? topic
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir sub && cd sub && git init -q -b main && touch a b && git add . && git reset a && git status -s && git reset && git status -s:
  stdout: |
    A  b
    ?? a
    ?? a
    ?? b
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir sub && cd sub && git init -q -b main && touch a && git add . && git reset --hard && ls:
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -q topic && git reset --soft main && git status -s:
  stdout: |
    A  notes.txt
    D  src/util.py
    M  words.txt
  state: |
    ## topic
    A  notes.txt
    D  src/util.py
    M  words.txt
    008c772 (HEAD -> topic, main)
    64e7766
    bd2841c
git reset HEAD^ -- . && git diff --cached --stat:
  stdout: |
    Unstaged changes after reset:
    M	words.txt
     src/util.py | 1 -
     words.txt   | 1 -
     2 files changed, 2 deletions(-)
  state: |
    ## main
    D  src/util.py
    MM words.txt
    ?? src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git reset --hard HEAD@{0}:
  stdout: |
    HEAD is now at 008c772 Add a helper
git reset .: {}
git reset -- '*.txt': {}
"git reset --hard HEAD -- ":
  stdout: |
    HEAD is now at 008c772 Add a helper
git reset main..topic:
  stderr: |
    fatal: ambiguous argument 'main..topic': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git reset HEAD~1 --hard:
  stdout: |
    HEAD is now at 64e7766 Describe the usage
  state: |
    ## main
    64e7766 (HEAD -> main)
    b99ee8a (topic)
    bd2841c
cd src && git reset --hard HEAD~2 && git status -s:
  stdout: |
    HEAD is now at bd2841c Start the project
  state: |
    ## main
    bd2841c (HEAD -> main)
    b99ee8a (topic)
    64e7766
git reset -q --soft HEAD~1 && git commit -q --amend --no-edit && git log --stat -1:
  stdout: |
    commit be86f6f416bdda7d63fcfd6007b586f1c6a7fb88
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Describe the usage
        
        It was missing.

     README.md   | 1 +
     src/util.py | 1 +
     words.txt   | 1 +
     3 files changed, 3 insertions(+)
  state: |
    ## main
    be86f6f (HEAD -> main)
    b99ee8a (topic)
    bd2841c
    64e7766
