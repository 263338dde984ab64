git reflog:
  stdout: |
    008c772 HEAD@{0}: commit: Add a helper
    64e7766 HEAD@{1}: checkout: moving from topic to main
    b99ee8a HEAD@{2}: commit: Note an idea
    64e7766 HEAD@{3}: checkout: moving from main to topic
    64e7766 HEAD@{4}: commit: Describe the usage
    bd2841c HEAD@{5}: commit (initial): Start the project
git reflog -3:
  stdout: |
    008c772 HEAD@{0}: commit: Add a helper
    64e7766 HEAD@{1}: checkout: moving from topic to main
    b99ee8a HEAD@{2}: commit: Note an idea
git reflog show HEAD -n 2:
  stdout: |
    008c772 HEAD@{0}: commit: Add a helper
    64e7766 HEAD@{1}: checkout: moving from topic to main
git reset -q HEAD~1 && git commit -qam Again && git commit -q --amend -m Amended && git reflog -3:
  stdout: |
    99fecab HEAD@{0}: commit (amend): Amended
    c77be7a HEAD@{1}: commit: Again
    64e7766 HEAD@{2}: reset: moving to HEAD~1
  state: |
    ## main
    ?? src/util.py
    99fecab (HEAD -> main)
    b99ee8a (topic)
    64e7766
    bd2841c
git checkout -q HEAD~1 && git switch -qc feature && git switch -q - --detach && git reflog -3:
  stdout: |
    64e7766 HEAD@{0}: checkout: moving from feature to 64e7766073121780988ae4925b2f4e880486339d
    64e7766 HEAD@{1}: checkout: moving from 64e7766073121780988ae4925b2f4e880486339d to feature
    64e7766 HEAD@{2}: checkout: moving from main to HEAD~1
  state: |
    ## HEAD (no branch)
    64e7766 (HEAD, feature)
    008c772 (main)
    b99ee8a (topic)
    bd2841c
git branch -m trunk && git reflog -3:
  stdout: |
    008c772 HEAD@{0}: Branch: renamed refs/heads/main to refs/heads/trunk
    008c772 HEAD@{2}: commit: Add a helper
    64e7766 HEAD@{3}: checkout: moving from topic to main
  state: |
    ## trunk
    b99ee8a (topic)
    008c772 (HEAD -> trunk)
    64e7766
    bd2841c
git reset -q && git checkout -q main && git checkout -q && git reflog -3:
  stdout: |
    008c772 HEAD@{0}: checkout: moving from main to main
    008c772 HEAD@{1}: reset: moving to HEAD
    008c772 HEAD@{2}: commit: Add a helper
git log -1 --format=%s 'HEAD@{2}':
  stdout: |
    Note an idea
git log -1 'HEAD@{99}':
  stderr: |
    fatal: log for 'HEAD' only has 6 entries
  exitCode: 128
git diff --stat 'HEAD@{1}':
  stdout: |2
     src/util.py | 1 +
     words.txt   | 1 +
     2 files changed, 2 insertions(+)
