# shellcheck shell=sh
# Sourced by mvnw and the launchers. Exports JAVA_HOME as a JDK 25 or later, or exits with advice.
# A JDK's "release" file gives its version, which is far quicker than starting it to ask.

is_jdk_25() {
  [ -x "$1/bin/java" ] && [ -r "$1/release" ] || return 1
  while IFS='="' read -r jdk_key _ jdk_version _; do
    if [ "$jdk_key" = JAVA_VERSION ]; then
      [ "${jdk_version%%[!0-9]*}" -ge 25 ] 2>/dev/null
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk_25() {
  if [ -n "${JAVA_HOME-}" ] && is_jdk_25 "$JAVA_HOME"; then return 0; fi
  if jdk_java=$(command -v java); then
    jdk_java=$(readlink -f "$jdk_java")
    JAVA_HOME=${jdk_java%/bin/java}
    if is_jdk_25 "$JAVA_HOME"; then return 0; fi
  fi
  for JAVA_HOME in /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME-}"/Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/*; do
    if is_jdk_25 "$JAVA_HOME"; then return 0; fi
  done
  return 1
}

if ! find_jdk_25; then
  echo "ninefold: no JDK 25 or later was found; install one (https://adoptium.net) or point JAVA_HOME at yours." >&2
  exit 2
fi
export JAVA_HOME
