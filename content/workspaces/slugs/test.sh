#!/bin/bash
failures=0

check() {
  actual=$(bash slug.sh "$1")
  if [ "$actual" = "$2" ]; then
    echo "ok    $1"
  else
    echo "FAIL  $1: wanted $2, got $actual"
    failures=$((failures + 1))
  fi
}

check "tool use" "tool-use"
check "The Agent Loop" "the-agent-loop"

exit $failures
