touch a && git clean:
  stderr: |
    fatal: clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean
  exitCode: 128
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir docs && touch a a.log docs/b src/c && git clean -n:
  stdout: |
    Would remove a
    Would remove src/c
  state: |
    ## main
    ?? a
    ?? docs/b
    ?? src/c
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir docs empty && touch a a.log docs/b src/c && git clean -nd:
  stdout: |
    Would remove a
    Would remove docs/
    Would remove empty/
    Would remove src/c
  state: |
    ## main
    ?? a
    ?? docs/b
    ?? src/c
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir docs build && touch a a.log docs/b build/c && git clean -fd && ls:
  stdout: |
    Removing a
    Removing docs/
    README.md
    a.log
    build
    src
    words.txt
mkdir docs build && touch a a.log docs/b build/c && git clean -fdx && ls:
  stdout: |
    Removing a
    Removing a.log
    Removing build/
    Removing docs/
    README.md
    src
    words.txt
mkdir docs && touch docs/a docs/b.log && git clean -fd && ls docs:
  stdout: |
    Removing docs/a
    b.log
mkdir docs && touch a docs/b && git clean -f docs:
  stdout: |
    Removing docs/
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir docs && touch docs/a docs/b && git clean -f docs/a:
  stdout: |
    Removing docs/a
  state: |
    ## main
    ?? docs/b
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
mkdir docs && touch a.tmp docs/b.tmp docs/c && git clean -n '*.tmp':
  stdout: |
    Would remove a.tmp
    Would remove docs/b.tmp
  state: |
    ## main
    ?? a.tmp
    ?? docs/b.tmp
    ?? docs/c
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch a src/b && cd src && git clean -f:
  stdout: |
    Removing b
  state: |
    ## main
    ?? a
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
touch a && git clean -fq: {}
git init -q -b main sub && git clean -fd && ls:
  stdout: |
    README.md
    src
    sub
    words.txt
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git init -q -b main sub && git clean -nd:
  state: |
    ## main
    ?? sub/
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git clean -fdn: {}
git clean -fd src: {}
mkdir -p src/new/deep && touch src/new/deep/a && git clean -fd src/new/deep:
  stdout: |
    Removing src/new/deep/
mkdir build && touch build/a && git clean -fx: {}
mkdir build && touch build/a && git clean -fd build: {}
mkdir d && touch d/a.log && git clean -nd: {}
