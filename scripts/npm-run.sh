#!/bin/sh
# Installs the pinned tools of package.json, then runs the script of it that is named, if any.
set -eu

if ! command -v npm >/dev/null 2>&1; then
  if [ $# -eq 0 ]; then
    echo "Building the site needs Node.js 20 or later (https://nodejs.org)." >&2
    exit 1
  fi
  echo "*** SKIPPED: the page's linter and type checker need Node.js 20 or later (https://nodejs.org). ***" >&2
  [ -z "${CI:-}" ] # Under CI a skip is a failure.
  exit
fi

if [ ! -d node_modules ] || [ -n "$(find package-lock.json -newer node_modules)" ]; then
  npm ci --no-audit --no-fund </dev/null # The script may want what is piped in.
fi
[ $# -eq 0 ] || npm run --silent "$1"
