#!/bin/bash
# Usage: slug.sh TITLE
echo "$1" | tr ' ' '-'
