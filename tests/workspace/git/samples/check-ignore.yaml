git check-ignore a.log words.txt:
  stdout: |
    a.log
git check-ignore words.txt:
  exitCode: 1
git check-ignore -v a.log build/out src/b.log:
  stdout: |
    .gitignore:1:*.log	a.log
    .gitignore:2:build/	build/out
    .gitignore:1:*.log	src/b.log
git check-ignore -q a.log: {}
git check-ignore build; mkdir build && git check-ignore build build/:
  stdout: |
    build
    build/
touch a.log && git add -f a.log && git check-ignore a.log:
  exitCode: 1
  state: |
    ## main
    A  a.log
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
echo '!keep.log' > src/.gitignore && cd src && git check-ignore keep.log other.log:
  stdout: |
    other.log
  state: |
    ## main
    ?? src/.gitignore
    008c772 (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git check-ignore:
  stderr: |
    fatal: no path specified
  exitCode: 128
