git grep TODO:
  stdout: |
    src/app.js:  // TODO: greet
git grep -n return:
  stdout: |
    src/app.js:3:  return 1;
    src/lib/calc.py:2:    return a + b
git grep -in todo -- '*.js':
  stdout: |
    src/app.js:2:  // TODO: greet
git grep -l return:
  stdout: |
    src/app.js
    src/lib/calc.py
git grep -L return:
  stdout: |
    .gitignore
    README.md
    src/util.py
    words.txt
git grep -c e:
  stdout: |
    README.md:2
    src/app.js:2
    src/lib/calc.py:2
    words.txt:6
git grep -w on:
  exitCode: 1
git grep -nE 'one|two':
  stdout: |
    words.txt:1:one
    words.txt:2:two
git grep 'one\|two':
  stdout: |
    words.txt:one
    words.txt:two
git grep 'a + b':
  stdout: |
    src/lib/calc.py:    return a + b
git grep -F 'main()':
  stdout: |
    src/app.js:function main() {
git grep -e one -e '^s' words.txt:
  stdout: |
    words.txt:one
    words.txt:six
    words.txt:seven
git grep -v e words.txt:
  stdout: |
    words.txt:two
    words.txt:four
    words.txt:six
git grep -q one: {}
git grep -h return src:
  stdout: |2
      return 1;
        return a + b
git grep -o 't[a-z]*' words.txt:
  stdout: |
    words.txt:two
    words.txt:three
    words.txt:t
git grep '\<t[[:alpha:]]\{2\}\>':
  stdout: |
    words.txt:two
git grep -P '\d;':
  stdout: |
    src/app.js:  return 1;
git grep -n -C1 -e two -e seven -e Usage:
  stdout: |
    README.md-1-# Demo
    README.md:2:Usage
    --
    words.txt-1-one
    words.txt:2:two
    words.txt-3-three
    --
    words.txt-6-six
    words.txt:7:seven
    words.txt-8-eight
git grep -A1 def:
  stdout: |
    src/lib/calc.py:def add(a, b):
    src/lib/calc.py-    return a + b
git grep nothing:
  exitCode: 1
git grep idea topic:
  stdout: |
    topic:notes.txt:idea
git grep -n nine HEAD HEAD~1 -- words.txt:
  stdout: |
    HEAD:words.txt:9:nine
cd src && git grep -n return:
  stdout: |
    app.js:3:  return 1;
    lib/calc.py:2:    return a + b
echo one > a && git grep one && git grep --untracked one:
  stdout: |
    words.txt:one
    a:one
    words.txt:one
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo fresh >> words.txt && git grep fresh && git grep --cached fresh:
  stdout: |
    words.txt:fresh
  exitCode: 1
  state: |
    ## main
     M words.txt
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
printf 'one\0' > a.bin && git add . && git grep one && git grep -I one:
  stdout: |
    Binary file a.bin matches
    words.txt:one
    words.txt:one
  state: |
    ## main
    A  a.bin
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git grep one nothing:
  stderr: |
    fatal: ambiguous argument 'nothing': unknown revision or path not in the working tree.
    Use '--' to separate paths from revisions, like this:
    'git <command> [<revision>...] -- [<file>...]'
  exitCode: 128
git grep:
  stderr: |
    fatal: no pattern given
  exitCode: 128
git grep -n -e '--' -e TODO:
  stdout: |
    src/app.js:2:  // TODO: greet
git grep -n -- return src:
  stdout: |
    src/app.js:3:  return 1;
    src/lib/calc.py:2:    return a + b
git grep -n 'return' -- '*.py' ':!src/lib':
  exitCode: 1
git grep -E '\d':
  stdout: |
    .gitignore:build/
    src/lib/calc.py:def add(a, b):
git grep 'main(':
  stdout: |
    src/app.js:function main() {
git grep -E 'main(':
  stderr: |
    fatal: command line, 'main(': Unmatched ( or \(
  exitCode: 128
git grep '[a':
  stderr: |
    fatal: command line, '[a': Unmatched [, [^, [:, [., or [=
  exitCode: 128
git grep -wi 'TWO':
  stdout: |
    words.txt:two
git grep -c '':
  stdout: |
    .gitignore:2
    README.md:2
    src/app.js:4
    src/lib/calc.py:2
    src/util.py:1
    words.txt:9
git grep -lE '^\s+return':
  stdout: |
    src/app.js
    src/lib/calc.py
git grep -E 'e{2}':
  stdout: |
    src/app.js:  // TODO: greet
    words.txt:three
git grep -E 't.*?e' -o:
  stderr: |
    fatal: option '-o' must come before non-option arguments
  exitCode: 128
git grep -L return -q:
  stderr: |
    fatal: option '-q' must come before non-option arguments
  exitCode: 128
git grep -lc one:
  stdout: |
    words.txt
git grep TODO -n:
  stderr: |
    fatal: option '-n' must come before non-option arguments
  exitCode: 128
git grep -oE 't|two':
  stdout: |
    src/app.js:t
    src/app.js:t
    src/app.js:t
    src/lib/calc.py:t
    src/util.py:t
    words.txt:two
    words.txt:t
    words.txt:t
git grep -oP 'o\Kne':
  stdout: |
    words.txt:ne
