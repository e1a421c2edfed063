#!/usr/bin/env bash
# Checks the format, lint and types of the web page. With --write, it formats the files first. It needs Node.js.
set -euo pipefail
cd "$(dirname "$0")/../gateway"

npx --yes --package @biomejs/biome@2.6.11 biome check --error-on-warnings "$@"
npx --yes --package typescript@7.1.2 tsc --project jsconfig.json
