git remote: {}
git remote -v: {}
git remote get-url origin:
  stderr: |
    error: No such remote 'origin'
  exitCode: 2
git remote add origin https://example.com/demo.git && git remote && git remote -v && git remote get-url origin && git config remote.origin.url:
  stdout: |
    origin
    origin	https://example.com/demo.git (fetch)
    origin	https://example.com/demo.git (push)
    https://example.com/demo.git
    https://example.com/demo.git
git remote add origin a && git remote add origin b:
  stderr: |
    error: remote origin already exists.
  exitCode: 3
