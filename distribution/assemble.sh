#!/usr/bin/env bash
# assemble.sh NAME gathers the built modules into target/NAME and target/NAME.tar.gz.
set -euo pipefail
cd "$(dirname "$0")"
out=target/$1
rm -rf "$out"
mkdir -p "$out/lib/cli" "$out/lib/shared"
cp -R src/main/bin ../README.md ../CHANGELOG.md ../docs ../examples "$out"
# The manual's commands start with ./ninefold.
ln -s bin/ninefold "$out/ninefold"
cp ../scripts/{find-jdk,launch}.sh "$out/lib"
cp -R ../cli/target/{ninefold-cli.jar,lib} "$out/lib/cli"

# The applications have most libraries in common, and each loads only those that it lists.
for app in gateway solver-service grader-service generator-service standalone; do
  built=../$app/target/quarkus-app
  mkdir "$out/lib/$app"
  cp -R "$built"/{app,quarkus,quarkus-run.jar} "$out/lib/$app"
  cp -R "$built"/lib/. "$out/lib/shared"
  ln -s ../shared "$out/lib/$app/lib"
done
tar -C target -cf - "$1" | gzip -1 >"$out.tar.gz"
