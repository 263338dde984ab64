git stash:
  stdout: |
    No local changes to save
touch a && git stash:
  stdout: |
    No local changes to save
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git stash list: {}
git stash pop:
  stderr: |
    No stash entries found.
  exitCode: 1
git stash show:
  stderr: |
    No stash entries found.
  exitCode: 1
git stash drop:
  stderr: |
    No stash entries found.
  exitCode: 1
git stash clear: {}
echo x >> words.txt && git stash && git stash list && git status:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    stash@{0}: WIP on main: 008c772 Add a helper
    On branch main
    nothing to commit, working tree clean
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash && git stash pop && tail -n 1 words.txt:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
    Dropped refs/stash@{0} (7ac83ed2c570e10b499d0be8cee23a880d620a36)
    x
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git stash -q && git stash apply:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash pop -q:
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git stash push -m 'My work' && git stash list:
  stdout: |
    Saved working directory and index state On main: My work
    stash@{0}: On main: My work
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    b4c033a (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -m wip:
  stdout: |
    Saved working directory and index state On main: wip
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    822a1c4 (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash save my old work && git stash list:
  stdout: |
    Saved working directory and index state On main: my old work
    stash@{0}: On main: my old work
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    4028e0f (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash show && git stash show -p && git stash show --name-only 'stash@{0}':
  stdout: |2
     words.txt | 1 +
     1 file changed, 1 insertion(+)
    diff --git a/words.txt b/words.txt
    index 30a44a5..d23ba5f 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -7,3 +7,4 @@ six
     seven
     eight
     nine
    +x
    words.txt
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash show -p --stat:
  stdout: |2
     words.txt | 1 +
     1 file changed, 1 insertion(+)

    diff --git a/words.txt b/words.txt
    index 30a44a5..d23ba5f 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -7,3 +7,4 @@ six
     seven
     eight
     nine
    +x
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && touch a && git add . && echo y >> words.txt && rm README.md && git stash && git stash pop:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	new file:   a

    Changes not staged for commit:
      (use "git add/rm <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	deleted:    README.md
    	modified:   words.txt

    Dropped refs/stash@{0} (166eba6f3fc2b7a556c07b473a19340b1250b7a6)
  state: |
    ## main
     D README.md
    A  a
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git add . && echo y >> words.txt && git stash -q && git stash pop --index:
  stdout: |
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	modified:   words.txt

    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    Dropped refs/stash@{0} (ee894e4510a3bf6a2f82e8c43b68f2cc24af0ade)
  state: |
    ## main
    MM words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt list.txt && git stash && ls && git stash pop:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    README.md
    src
    words.txt
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	new file:   list.txt

    Changes not staged for commit:
      (use "git add/rm <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	deleted:    words.txt

    Dropped refs/stash@{0} (536615b617dbe27cbce264b3f1b19aacf9199ff2)
  state: |
    ## main
    A  list.txt
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git rm -q --cached words.txt && git stash && git stash show && git stash pop:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    Already up to date.
    On branch main
    nothing to commit, working tree clean
    Dropped refs/stash@{0} (6b8fbc90f11bde780b7b45d28d0b38efcd469a68)
mkdir docs && echo a > docs/a && touch b.log && echo x >> words.txt && git stash -u && ls && git stash show && git stash pop && cat docs/a:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    README.md
    b.log
    src
    words.txt
     words.txt | 1 +
     1 file changed, 1 insertion(+)
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	docs/

    no changes added to commit (use "git add" and/or "git commit -a")
    Dropped refs/stash@{0} (9702cba30d8ef833a38e72b0e1428cf18a21ee89)
    a
  state: |
    ## main
     M words.txt
    ?? docs/a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo a > a && git stash --include-untracked && git stash show && git stash show -u && git stash pop:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
     a | 1 +
     1 file changed, 1 insertion(+)
    Already up to date.
    On branch main
    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	a

    nothing added to commit but untracked files present (use "git add" to track)
    Dropped refs/stash@{0} (b402e58f55a09d1d3dd57d6fcaaa12179ec4d018)
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && echo x >> README.md && git stash push words.txt && git stash show:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
     words.txt | 1 +
     1 file changed, 1 insertion(+)
  state: |
    ## main
     M README.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && echo x >> README.md && git add README.md && git stash -- words.txt && git stash show:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
     README.md | 1 +
     words.txt | 1 +
     2 files changed, 2 insertions(+)
  state: |
    ## main
    M  README.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    e1a4759 (refs/stash)
    64e7766
    725caf1
    bd2841c
touch a b && git stash push -u -m Only -- a && ls:
  stdout: |
    Saved working directory and index state On main: Only
    README.md
    b
    src
    words.txt
  state: |
    ## main
    ?? b
    008c772 (HEAD -> main)
    b99ee8a (topic)
    ede2ef4 (refs/stash)
    64e7766
    92495ef
    161b41f
    bd2841c
touch a && git stash push a:
  stderr: |
    error: pathspec ':(,prefix:0)a' did not match any file(s) known to git
    Did you forget to 'git add'?
  exitCode: 1
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git stash push README.md:
  stdout: |
    No local changes to save
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git add . && echo x >> README.md && git stash --keep-index && git stash show:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
     README.md | 1 +
     words.txt | 1 +
     2 files changed, 2 insertions(+)
  state: |
    ## main
    M  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    74c5bbc (refs/stash)
    64e7766
    42d98a9
    bd2841c
echo 1 >> words.txt && git stash -qm one && echo 2 >> README.md && git stash -qm two && git stash list && git stash pop 'stash@{1}' && git stash list:
  stdout: |
    stash@{0}: On main: two
    stash@{1}: On main: one
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
    Dropped stash@{1} (9a24576b4f8f3a999223e1012220504ec3127781)
    stash@{0}: On main: two
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    c6dc567 (refs/stash)
    64e7766
    92495ef
    bd2841c
echo 1 >> words.txt && git stash -qm one && echo 2 >> README.md && git stash -qm two && git stash drop && git stash list && git stash apply -q 0:
  stdout: |
    Dropped refs/stash@{0} (c6dc567da51bea49dd6d85b459263fe840335c0d)
    stash@{0}: On main: one
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    9a24576 (refs/stash)
    64e7766
    92495ef
    bd2841c
echo 1 >> words.txt && git stash -qm one && echo 2 >> README.md && git stash -qm two && git stash drop 1 && git stash clear && git stash list:
  stdout: |
    Dropped refs/stash@{1} (9a24576b4f8f3a999223e1012220504ec3127781)
echo x >> words.txt && git stash -q && git stash pop 'stash@{3}':
  stderr: |
    fatal: log for 'stash' only has 1 entries
  exitCode: 128
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash drop nothing:
  stderr: |
    error: nothing is not a valid reference
  exitCode: 1
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash apply HEAD:
  stderr: |
    fatal: 'HEAD' is not a stash-like commit
  exitCode: 128
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
git stash apply 'stash@{0}':
  stderr: |
    error: stash@{0} is not a valid reference
  exitCode: 1
echo x >> words.txt && git stash -q && id=$(git rev-parse stash) && git stash drop -q && git stash apply -q $id:
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && git stash -q && git switch -q topic && git stash pop:
  stdout: |
    On branch topic
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   README.md

    no changes added to commit (use "git add" and/or "git commit -a")
    Dropped refs/stash@{0} (11b43942d5b7e51258c886db8f709c4b1bc5827d)
  state: |
    ## topic
     M README.md
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
printf 'ONE\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n' > words.txt && git stash -q && git switch -q topic && git stash pop -q && cat words.txt:
  stdout: |
    Auto-merging words.txt
    ONE
    two
    three
    four
    five
    six
    seven
    eight
  state: |
    ## topic
     M words.txt
    008c772 (main)
    b99ee8a (HEAD -> topic)
    64e7766
    bd2841c
echo x >> words.txt && git stash -q && echo y >> words.txt && git stash pop:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
    The stash entry is kept in case you need it again.
  stderr: |
    error: Your local changes to the following files would be overwritten by merge:
    	words.txt
    Please commit your changes or stash them before you merge.
    Aborting
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash apply -q && git stash apply:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    no changes added to commit (use "git add" and/or "git commit -a")
  stderr: |
    error: Your local changes to the following files would be overwritten by merge:
    	words.txt
    Please commit your changes or stash them before you merge.
    Aborting
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash apply -q && git commit -qam Same && git stash pop:
  stdout: |
    On branch main
    nothing to commit, working tree clean
    Dropped refs/stash@{0} (7ac83ed2c570e10b499d0be8cee23a880d620a36)
  state: |
    ## main
    9ec56df (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
echo x >> words.txt && git stash -q && echo y >> README.md && git add . && git stash pop:
  stdout: |
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	modified:   README.md

    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    Dropped refs/stash@{0} (7ac83ed2c570e10b499d0be8cee23a880d620a36)
  state: |
    ## main
    M  README.md
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo a > a && git add a && git stash -q && echo b > a && git stash pop:
  stdout: |
    On branch main
    Untracked files:
      (use "git add <file>..." to include in what will be committed)
    	a

    nothing added to commit but untracked files present (use "git add" to track)
    The stash entry is kept in case you need it again.
  stderr: |
    error: The following untracked working tree files would be overwritten by merge:
    	a
    Please move or remove them before you merge.
    Aborting
  exitCode: 1
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    5e16248 (refs/stash)
    64e7766
    c750897
    bd2841c
echo x >> words.txt && git stash -q && git diff 'stash@{0}' --stat && git show 'stash@{0}:words.txt' && git checkout stash -- words.txt:
  stdout: |2
     words.txt | 1 -
     1 file changed, 1 deletion(-)
    one
    two
    three
    four
    five
    six
    seven
    eight
    nine
    x
  state: |
    ## main
    M  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git log --oneline --all --decorate && git log -1 --stat stash && git reflog -1:
  stdout: |
    008c772 (HEAD -> main) Add a helper
    b99ee8a (topic) Note an idea
    7ac83ed (refs/stash) WIP on main: 008c772 Add a helper
    64e7766 Describe the usage
    92495ef index on main: 008c772 Add a helper
    bd2841c Start the project
    commit 7ac83ed2c570e10b499d0be8cee23a880d620a36
    Merge: 008c772 92495ef
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        WIP on main: 008c772 Add a helper
    008c772 HEAD@{0}: reset: moving to HEAD
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git log --oneline --all -- words.txt:
  stdout: |
    008c772 Add a helper
    7ac83ed WIP on main: 008c772 Add a helper
    bd2841c Start the project
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git show --stat stash:
  stdout: |
    commit 7ac83ed2c570e10b499d0be8cee23a880d620a36
    Merge: 008c772 92495ef
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        WIP on main: 008c772 Add a helper

     words.txt | 1 +
     1 file changed, 1 insertion(+)
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> src/app.js && cd src && git stash -q && git stash pop:
  stdout: |
    On branch main
    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   app.js

    no changes added to commit (use "git add" and/or "git commit -a")
    Dropped refs/stash@{0} (f84ef09d5eb72164626be33082ca54cb60164162)
  state: |
    ## main
     M src/app.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -q --detach && echo x >> words.txt && git stash:
  stdout: |
    Saved working directory and index state WIP on (no branch): 008c772 Add a helper
  state: |
    ## HEAD (no branch)
    008c772 (HEAD, main)
    b99ee8a (topic)
    8c20def (refs/stash)
    64e7766
    6123df0
    bd2841c
chmod +x words.txt && git stash -q && git stash pop -q && git diff:
  stdout: |
    diff --git a/words.txt b/words.txt
    old mode 100644
    new mode 100755
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir sub && cd sub && git init -q -b main && git stash:
  stderr: |
    You do not have the initial commit yet
  exitCode: 1
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git stash oops:
  stderr: |
    fatal: subcommand wasn't specified; 'push' can't be assumed due to unexpected token 'oops'
  exitCode: 128
echo a > a && git stash -uq && git stash pop -q:
  stdout: |
    Already up to date.
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo a > src/a && cd src && git stash push a:
  stderr: |
    error: pathspec ':(,prefix:4)src/a' did not match any file(s) known to git
    Did you forget to 'git add'?
  exitCode: 1
  state: |
    ## main
    ?? src/a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git stash -q && git stash apply -q && git stash -q && git stash list:
  stdout: |
    stash@{0}: WIP on main: 008c772 Add a helper
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
printf 'ONE\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n' > words.txt && git stash -q && printf 'one\ntwo\nTHREE\nfour\nfive\nsix\nseven\neight\nnine\n' > words.txt && git add . && git stash pop && cat words.txt:
  stdout: |
    Auto-merging words.txt
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	modified:   words.txt

    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
      (use "git restore <file>..." to discard changes in working directory)
    	modified:   words.txt

    Dropped refs/stash@{0} (0cd16f48df1d0ada114ba98c8f4d94a04f272b67)
    ONE
    two
    THREE
    four
    five
    six
    seven
    eight
    nine
  state: |
    ## main
    MM words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> words.txt && git add . && git show HEAD:words.txt > words.txt && git stash && git stash show:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    ef713a4 (refs/stash)
    64e7766
    42d98a9
    bd2841c
touch a && git add a && git stash push a && ls:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
    README.md
    src
    words.txt
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    95c2230 (refs/stash)
    64e7766
    800df09
    bd2841c
rm words.txt && git stash push words.txt:
  stdout: |
    Saved working directory and index state WIP on main: 008c772 Add a helper
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    db41ae1 (refs/stash)
    64e7766
    92495ef
    bd2841c
echo x >> words.txt && git stash -q && git stash show -U1:
  stdout: |
    diff --git a/words.txt b/words.txt
    index 30a44a5..d23ba5f 100644
    --- a/words.txt
    +++ b/words.txt
    @@ -9 +9,2 @@ eight
     nine
    +x
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    7ac83ed (refs/stash)
    64e7766
    92495ef
    bd2841c
rm -r src && git stash -q && ls src && git stash pop -q && ls:
  stdout: |
    app.js
    lib
    util.py
    README.md
    words.txt
  state: |
    ## main
     D src/app.js
     D src/lib/calc.py
     D src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir empty && touch a && git stash -uq && ls:
  stdout: |
    README.md
    src
    words.txt
  state: |
    ## main
    008c772 (HEAD -> main)
    b99ee8a (topic)
    bfdc82a (refs/stash)
    64e7766
    92495ef
    161b41f
    bd2841c
git stash && git switch -qc fix && git stash pop:
  stdout: |
    No local changes to save
  stderr: |
    No stash entries found.
  exitCode: 1
  state: |
    ## fix
    008c772 (HEAD -> fix, main)
    b99ee8a (topic)
    64e7766
    bd2841c
ln -s words.txt link && git add link && git stash -q && git stash pop -q && git ls-files -s link:
  stdout: |
    120000 6dd96ce594ca1d617677646cc550cbf2438efa21 0	link
  state: |
    ## main
    A  link
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
