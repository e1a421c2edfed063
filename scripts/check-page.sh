#!/usr/bin/env bash
# Checks the format, lint and types of the web page, and compiles a typed client. The types of both are generated from
# the gateway's OpenAPI description. With --write, it formats the files first. It needs Node.js.
set -euo pipefail
cd "$(dirname "$0")/.."

description=gateway/target/openapi/openapi.json
sources=(pom.xml {engine,formats,jobs,messaging,gateway}/{pom.xml,src/main/java} gateway/src/main/resources/META-INF/*.*)
if [[ ! -e $description || -n $(find "${sources[@]}" -newer "$description" -print -quit) ]]; then
  # shellcheck source=scripts/find-jdk.sh
  . scripts/find-jdk.sh
  ./mvnw -B -ntp -q -Dquick -DskipTests -pl gateway -am package
fi
cd gateway

npx --yes --package @biomejs/biome@2.6.11 biome check --error-on-warnings "$@"
# The generator calls the API of TypeScript 5.
npm install --silent --no-save --no-audit --no-fund --ignore-scripts --prefix target/types \
  openapi-typescript@7.13.0 typescript@5.9.3 openapi-fetch@0.17.0
target/types/node_modules/.bin/openapi-typescript "../$description" --output target/types/api.d.ts
npx --yes --package typescript@7.1.2 tsc --project jsconfig.json
