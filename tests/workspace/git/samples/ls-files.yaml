git ls-files:
  stdout: |
    .gitignore
    README.md
    src/app.js
    src/lib/calc.py
    src/util.py
    words.txt
git ls-files src:
  stdout: |
    src/app.js
    src/lib/calc.py
    src/util.py
git ls-files '*.py' README.md:
  stdout: |
    README.md
    src/lib/calc.py
    src/util.py
cd src && git ls-files:
  stdout: |
    app.js
    lib/calc.py
    util.py
cd src && git ls-files ..:
  stdout: |
    ../.gitignore
    ../README.md
    app.js
    lib/calc.py
    util.py
    ../words.txt
cd src && git ls-files --full-name:
  stdout: |
    src/app.js
    src/lib/calc.py
    src/util.py
git ls-files -s src:
  stdout: |
    100644 206aa5b428734bcfd066be95f394542a786f23f2 0	src/app.js
    100644 4693ad3cf8b0903b98497fb89b8b524fbf1b93f4 0	src/lib/calc.py
    100644 21b405d8c2dac873e9063b1dff87e46c3876aa58 0	src/util.py
git ls-files -z src:
  stdout: "src/app.js\0src/lib/calc.py\0src/util.py\0"
git ls-files nothing: {}
git ls-files --error-unmatch words.txt nothing:
  stdout: |
    words.txt
  stderr: |
    error: pathspec 'nothing' did not match any file(s) known to git
    Did you forget to 'git add'?
  exitCode: 1
mkdir build && touch a a.log build/out && git ls-files --others:
  stdout: |
    a
    a.log
    build/out
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir build && touch a a.log build/out && git ls-files --others --exclude-standard:
  stdout: |
    a
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir build && touch a a.log build/out && git ls-files -o -i --exclude-standard:
  stdout: |
    a.log
    build/out
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch z && git ls-files -co --exclude-standard:
  stdout: |
    z
    .gitignore
    README.md
    src/app.js
    src/lib/calc.py
    src/util.py
    words.txt
  state: |
    ## main
    ?? z
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch a.log && git add -f a.log && git ls-files -ci --exclude-standard:
  stdout: |
    a.log
  state: |
    ## main
    A  a.log
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git ls-files -i:
  stderr: |
    fatal: ls-files -i must be used with either -o or -c
  exitCode: 128
git ls-files -oi:
  stderr: |
    fatal: ls-files --ignored needs some exclude pattern
  exitCode: 128
echo x >> README.md && rm words.txt && git ls-files -m:
  stdout: |
    README.md
    words.txt
  state: |
    ## main
     M README.md
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && rm words.txt && git ls-files -d:
  stdout: |
    words.txt
  state: |
    ## main
     M README.md
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo x >> README.md && rm words.txt && git ls-files -cdm:
  stdout: |
    .gitignore
    README.md
    README.md
    src/app.js
    src/lib/calc.py
    src/util.py
    words.txt
    words.txt
    words.txt
  state: |
    ## main
     M README.md
     D words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch 'a b' é && git add . && git ls-files:
  stdout: |
    .gitignore
    README.md
    a b
    src/app.js
    src/lib/calc.py
    src/util.py
    words.txt
    "\303\251"
  state: |
    ## main
    A  "a b"
    A  "\303\251"
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git ls-files ':!src':
  stdout: |
    .gitignore
    README.md
    words.txt
cd src && git ls-files ':!lib':
  stdout: |
    app.js
    util.py
mkdir -p a/b && touch a/b/c && git ls-files -o --exclude-standard a:
  stdout: |
    a/b/c
  state: |
    ## main
    ?? a/b/c
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git ls-files src/:
  stdout: |
    src/app.js
    src/lib/calc.py
    src/util.py
git ls-files -- '*.js' '*.md':
  stdout: |
    README.md
    src/app.js
git ls-files 'src/*.py':
  stdout: |
    src/lib/calc.py
    src/util.py
git ls-files '**/*.py':
  stdout: |
    src/lib/calc.py
    src/util.py
git ls-files README.md/: {}
