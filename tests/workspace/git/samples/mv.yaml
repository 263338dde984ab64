git mv words.txt list.txt && git status:
  stdout: |+
    On branch main
    Changes to be committed:
      (use "git restore --staged <file>..." to unstage)
    	renamed:    words.txt -> list.txt

  state: |
    ## main
    R  words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt list.txt && git diff --cached && git diff HEAD --stat && git diff --cached --name-status:
  stdout: |
    diff --git a/words.txt b/list.txt
    similarity index 100%
    rename from words.txt
    rename to list.txt
     words.txt => list.txt | 0
     1 file changed, 0 insertions(+), 0 deletions(-)
    R100	words.txt	list.txt
  state: |
    ## main
    R  words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt list.txt && echo ten >> list.txt && git status -s && git diff HEAD:
  stdout: |
    RM words.txt -> list.txt
    diff --git a/words.txt b/list.txt
    similarity index 91%
    rename from words.txt
    rename to list.txt
    index 30a44a5..c9e9e05 100644
    --- a/words.txt
    +++ b/list.txt
    @@ -7,3 +7,4 @@ six
     seven
     eight
     nine
    +ten
  state: |
    ## main
    RM words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo ten >> words.txt && git mv words.txt list.txt && git diff:
  stdout: |
    diff --git a/list.txt b/list.txt
    index 30a44a5..c9e9e05 100644
    --- a/list.txt
    +++ b/list.txt
    @@ -7,3 +7,4 @@ six
     seven
     eight
     nine
    +ten
  state: |
    ## main
    RM words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt src && git commit -m Move && git show --stat --summary && git log --name-status -1:
  stdout: |
    [main 2f621aa] Move
     1 file changed, 0 insertions(+), 0 deletions(-)
     rename words.txt => src/words.txt (100%)
    commit 2f621aa5cefe1d8e23ae3ac3d4d9b2eecc66e69c
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Move

     words.txt => src/words.txt | 0
     1 file changed, 0 insertions(+), 0 deletions(-)
     rename words.txt => src/words.txt (100%)
    commit 2f621aa5cefe1d8e23ae3ac3d4d9b2eecc66e69c
    Author: Learner <learner@example.com>
    Date:   Tue Dec 1 09:00:00 2026 +0000

        Move

    R100	words.txt	src/words.txt
  state: |
    ## main
    2f621aa (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv words.txt list.txt && git commit -qm Move && git log --oneline list.txt:
  stdout: |
    c148893 Move
  state: |
    ## main
    c148893 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv words.txt list.txt && git commit -qm Move && git log --oneline --follow list.txt:
  stdout: |
    c148893 Move
    008c772 Add a helper
    bd2841c Start the project
  state: |
    ## main
    c148893 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv words.txt list.txt && git commit -qm Move && git log --oneline --follow --name-status -- list.txt:
  stdout: |
    c148893 Move
    R100	words.txt	list.txt
    008c772 Add a helper
    M	words.txt
    bd2841c Start the project
    A	words.txt
  state: |
    ## main
    c148893 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv words.txt README.md src/lib/:
  state: |
    ## main
    R  README.md -> src/lib/README.md
    R  words.txt -> src/lib/words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch src/new && git mv src app && git diff --cached --stat && ls:
  stdout: |2
     {src => app}/app.js      | 0
     {src => app}/lib/calc.py | 0
     {src => app}/util.py     | 0
     3 files changed, 0 insertions(+), 0 deletions(-)
    README.md
    app
    words.txt
  state: |
    ## main
    R  src/app.js -> app/app.js
    R  src/lib/calc.py -> app/lib/calc.py
    R  src/util.py -> app/util.py
    ?? app/new
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/lib . && ls src:
  stdout: |
    app.js
    util.py
  state: |
    ## main
    R  src/lib/calc.py -> lib/calc.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/lib/ pkg/:
  state: |
    ## main
    R  src/lib/calc.py -> pkg/calc.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/lib/calc.py src && ls src:
  stdout: |
    app.js
    calc.py
    lib
    util.py
  state: |
    ## main
    R  src/lib/calc.py -> src/calc.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
cd src && git mv app.js ../main.js && git status -s:
  stdout: |
    R  app.js -> ../main.js
  state: |
    ## main
    R  src/app.js -> main.js
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv -v words.txt list.txt:
  stdout: |
    Renaming words.txt to list.txt
  state: |
    ## main
    R  words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv -v src app:
  stdout: |
    Renaming src to app
    Renaming src/app.js to app/app.js
    Renaming src/lib/calc.py to app/lib/calc.py
    Renaming src/util.py to app/util.py
  state: |
    ## main
    R  src/app.js -> app/app.js
    R  src/lib/calc.py -> app/lib/calc.py
    R  src/util.py -> app/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv -n words.txt list.txt:
  stdout: |
    Checking rename of 'words.txt' to 'list.txt'
    Renaming words.txt to list.txt
git mv words.txt README.md:
  stderr: |
    fatal: destination exists, source=words.txt, destination=README.md
  exitCode: 128
git mv -f words.txt README.md:
  state: |
    ## main
    M  README.md
    D  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv -fv words.txt README.md:
  stdout: |
    Renaming words.txt to README.md
  stderr: |
    warning: overwriting 'README.md'
  state: |
    ## main
    M  README.md
    D  words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv nothing list.txt:
  stderr: |
    fatal: bad source, source=nothing, destination=list.txt
  exitCode: 128
touch a && git mv a b:
  stderr: |
    fatal: not under version control, source=a, destination=b
  exitCode: 128
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch a && git mv -k a words.txt src:
  state: |
    ## main
    R  words.txt -> src/words.txt
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt docs/list.txt:
  stderr: |
    fatal: renaming 'words.txt' failed: No such file or directory
  exitCode: 128
git mv words.txt docs/:
  stderr: |
    fatal: destination directory does not exist, source=words.txt, destination=docs/
  exitCode: 128
git mv words.txt README.md docs:
  stderr: |
    fatal: destination 'docs' is not a directory
  exitCode: 128
git mv src src/lib:
  stderr: |
    fatal: can not move directory into itself, source=src, destination=src/lib/src
  exitCode: 128
git mv words.txt words.txt:
  stderr: |
    fatal: can not move directory into itself, source=words.txt, destination=words.txt
  exitCode: 128
git mv src words.txt:
  stderr: |
    fatal: cannot move directory over file, source=src, destination=words.txt
  exitCode: 128
mkdir empty && git mv empty other:
  stderr: |
    fatal: source directory is empty, source=empty, destination=other
  exitCode: 128
rm words.txt && git mv words.txt list.txt:
  stderr: |
    fatal: bad source, source=words.txt, destination=list.txt
  exitCode: 128
  state: |
    ## main
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt words.txt src:
  stderr: |
    fatal: multiple sources for the same target, source=words.txt, destination=src/words.txt
  exitCode: 128
git mv words.txt ../list.txt:
  stderr: |
    fatal: '../list.txt' is outside repository at '/home/user/project'
  exitCode: 128
mv words.txt list.txt && git add -A && git status -s:
  stdout: |
    R  words.txt -> list.txt
  state: |
    ## main
    R  words.txt -> list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt list.txt && git restore --staged . && git status -s:
  stdout: |2
     D words.txt
    ?? list.txt
  state: |
    ## main
     D words.txt
    ?? list.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv words.txt list.txt && git commit list.txt -m Half:
  stdout: |
    [main 6c86201] Half
     1 file changed, 9 insertions(+)
     create mode 100644 list.txt
  state: |
    ## main
    D  words.txt
    6c86201 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv words.txt list.txt && git mv list.txt words.txt && git status -s: {}
git mv src/app.js src/main.js && git commit -qm Rename && git show --stat --format= && git show --format=:
  stdout: |2
     src/{app.js => main.js} | 0
     1 file changed, 0 insertions(+), 0 deletions(-)
    diff --git a/src/app.js b/src/main.js
    similarity index 100%
    rename from src/app.js
    rename to src/main.js
  state: |
    ## main
    902fec8 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git mv README.md readme.md && git status -s:
  stdout: |
    R  README.md -> readme.md
  state: |
    ## main
    R  README.md -> readme.md
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv 'words.txt' 'my words.txt' && git status -s && git diff --cached --stat && git diff --cached:
  stdout: |
    R  words.txt -> "my words.txt"
     words.txt => my words.txt | 0
     1 file changed, 0 insertions(+), 0 deletions(-)
    diff --git a/words.txt b/my words.txt
    similarity index 100%
    rename from words.txt
    rename to my words.txt
  state: |
    ## main
    R  words.txt -> "my words.txt"
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/*.* src/lib && git status -s:
  stdout: |
    R  src/app.js -> src/lib/app.js
    R  src/util.py -> src/lib/util.py
  state: |
    ## main
    R  src/app.js -> src/lib/app.js
    R  src/util.py -> src/lib/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/lib src/util.py . && git status -s:
  stdout: |
    R  src/lib/calc.py -> lib/calc.py
    R  src/util.py -> util.py
  state: |
    ## main
    R  src/lib/calc.py -> lib/calc.py
    R  src/util.py -> util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv . other:
  stderr: |
    fatal: bad source, source=, destination=other
  exitCode: 128
rm src/util.py && git mv src app:
  stderr: |
    fatal: bad source, source=src/util.py, destination=app/util.py
  exitCode: 128
  state: |
    ## main
     D src/util.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git mv src/lib src/lib/calc.py .:
  stderr: |
    fatal: renaming 'src/lib/calc.py' failed: No such file or directory
  exitCode: 128
  state: |
    ## main
     D src/lib/calc.py
    ?? lib/calc.py
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch e1 e2 && git add . && git commit -qm E && git mv e1 e3 && git status -s:
  stdout: |
    R  e1 -> e3
  state: |
    ## main
    R  e1 -> e3
    d6b1b76 (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
