# shellcheck shell=bash
# Starts the command line or a server. Sourced by both launchers, which set:
#   cli_jar         the command line's jar
#   app_folder NAME a function that prints the folder of a Quarkus application

java=$JAVA_HOME/bin/java
read -r -a user_options <<<"${JAVA_OPTS-}"

# The engine loads the vector module through this when a job is large enough to want it. Naming the module here
# instead would print a warning and slow every start.
vector_options=(--add-exports java.base/jdk.internal.module=ALL-UNNAMED)
# Vector code crawls until it is compiled, so compile the kernels at once, and each only once.
kernels='dev.ninefold.solve.internal.VectorSweep::*'
vector_options+=(-XX:CompileCommand=quiet "-XX:CompileCommand=dontinline,$kernels"
  "-XX:CompileCommand=CompileThresholdScaling,$kernels,0.01" "-XX:CompileCommand=BackgroundCompilation,$kernels,false")
# The compiler would spend more time on copies of the search, inlined in each caller, than a short run does solving.
classic=dev.ninefold.solve.internal.classic
for method in BandPropagation::{pass,settle,countCandidates} GuessSelection::choose ClassicSearch::run \
  'ClassicBatch::*' LaneSearch::{guess,backtrack,serve,fill,run}; do
  vector_options+=("-XX:CompileCommand=dontinline,$classic.$method")
done
# Little outlives a chunk, so the parallel collector's pauses are short, and it costs a quarter less CPU than G1. The JVM
# refuses to start with two collectors, so the user's choice wins.
collector=-XX:+UseParallelGC
[[ "${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-}" =~ -XX:\+Use[[:alnum:]]+GC ]] && collector=${BASH_REMATCH[0]}
cli_options=("${vector_options[@]}" -XX:-UsePerfData -Xlog:disable -Xlog:all=off -XX:+DisplayVMOutputToStderr "$collector")
# A run of seconds waits mostly for the compiler. So it inlines less, and compiles a hot loop only with its method, not
# also in mid-run. That saves a third of such a run's CPU time.
less_compiling=(-XX:FreqInlineSize=100 -XX:InlineSmallCode=800 -XX:-UseOnStackReplacement)
cli_options+=("${less_compiling[@]}")
# The JVM's own threads, such as the collector's, keep to a small --threads too.
[[ " $* " =~ \ --threads[=\ ]([1-9])\  ]] && cli_options+=("-XX:ActiveProcessorCount=${BASH_REMATCH[1]}")

# An ahead-of-time cache of the loaded classes halves the start-up. It fits one JDK and one build, and the JVM
# ignores one that does not fit, so nothing but time depends on it. Machine code is left out: the JVM does not check it
# against the CPU, and a cache in an image or a shared home folder runs on other machines than the one that wrote it.
cli_options+=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)
cache_name=${cli_jar:?}$JAVA_HOME
cache_name=${cache_name//[^[:alnum:]]/}
cache=${XDG_CACHE_HOME:-${HOME-/tmp}/.cache}/ninefold/${cache_name:(${#cache_name} > 200 ? -200 : 0)}.aot
if [[ ! $cache -nt $cli_jar || $JAVA_HOME/release -nt $cache ]] && mkdir -p "${cache%/*}" 2>/dev/null; then
  # If training fails, an empty cache is left, so that it is not tried again at every start.
  NINEFOLD_SERVER='' "$java" "${cli_options[@]}" "-XX:AOTCacheOutput=$cache.$$" -Dninefold.scalar=true \
    -cp "$cli_jar" dev.ninefold.cli.StartupTraining </dev/null &>/dev/null || rm -f "$cache.$$"
  rm -f "$cache.$$.config"
  : 2>/dev/null >>"$cache.$$" || true
  mv -f "$cache.$$" "$cache" 2>/dev/null || true
fi
[[ -s $cache ]] && cli_options+=("-XX:AOTCache=$cache")

screens=
[[ -t 1 ]] && screens+=out,
[[ -t 2 ]] && screens+=err
cli=("$java" "${cli_options[@]}" "-Dninefold.screens=$screens")

if [[ ${1-} != serve ]]; then
  exec "${cli[@]}" ${user_options[@]+"${user_options[@]}"} -cp "$cli_jar" dev.ninefold.cli.Main "$@"
fi

plan_file=$(mktemp)
status=0
NINEFOLD_LAUNCH_PLAN=$plan_file "${cli[@]}" -cp "$cli_jar" dev.ninefold.cli.Main "$@" || status=$?
plan=()
while IFS= read -r -d '' word; do plan+=("$word"); done <"$plan_file"
rm -f "$plan_file"
[[ ${#plan[@]} -gt 0 ]] || exit $status

# Compiling Kafka would keep one of a standalone's cores busy for minutes.
[[ ${plan[0]} == standalone ]] && vector_options+=("${less_compiling[@]}")
server=("$java" "${vector_options[@]}" --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED
  "$collector" -XX:+ExitOnOutOfMemoryError "${plan[@]:1}" ${user_options[@]+"${user_options[@]}"})
if [[ ${plan[0]} == broker ]]; then
  app=$(app_folder standalone)
  exec "${server[@]}" -cp "$app/app/*:$app/lib/boot/*:$app/lib/main/*" dev.ninefold.standalone.BrokerMain
fi
exec "${server[@]}" -jar "$(app_folder "${plan[0]}")/quarkus-run.jar"
