#!/bin/sh
# Runs one script of package.json, installing the pinned tools first.
set -eu

if ! command -v npm >/dev/null 2>&1; then
  echo "*** SKIPPED: the page's linter and type checker need Node.js 20 or later (https://nodejs.org). ***" >&2
  [ -z "${CI:-}" ] # Under CI a skip is a failure.
  exit
fi

if [ ! -d node_modules ] || [ -n "$(find package-lock.json -newer node_modules)" ]; then
  npm ci --no-audit --no-fund
fi
npm run --silent "$1"
