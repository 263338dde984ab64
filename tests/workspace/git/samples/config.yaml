git config user.name:
  stdout: |
    Learner
git config --get user.email:
  stdout: |
    learner@example.com
git config --get core.bare:
  stdout: |
    false
git config --get nothing.here:
  exitCode: 1
git config nothing:
  stderr: |
    error: key does not contain a section: nothing
  exitCode: 1
git config user.name Ann && git config --local user.email ann@example.com && git config user.name && git commit --allow-empty -qm Mine && git log -1 --format='%an %ae':
  stdout: |
    Ann
    Ann ann@example.com
  state: |
    ## main
    3609d0c (HEAD -> main)
    b99ee8a (topic)
    008c772
    64e7766
    bd2841c
git config --local user.name:
  exitCode: 1
git config --get remote.origin.url:
  exitCode: 1
git config --global user.name:
  stdout: |
    Learner
git -c user.name=Ann config user.name:
  stdout: |
    Ann
git config --get core.filemode:
  stdout: |
    true
