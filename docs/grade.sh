#!/usr/bin/env bash
# Grades each executable in DIRECTORY as a solver of OpenJudge 2754, on each QUERIES file.
# It requires GNU coreutils and `eight-queens` in PATH, and is not a sandbox. See recipes.md.

set -o pipefail
# The caller may have set these options. POSIX mode halves the unit of `ulimit -f`.
set +o errexit +o noclobber +o noglob +o nounset +o posix
shopt -s dotglob nullglob

# An integer. It applies to each query file.
readonly TIMEOUT_SECONDS=5
# The size limit of each file that a solver writes, including its stdout.
readonly BASE_FILE_LIMIT_KIB=$((64 * 1024))
# The limit grows by about ten times the size of the input, so that the answers always fit.
readonly QUERY_BYTES_PER_EXTRA_KIB=100

readonly NANOSECONDS_PER_SECOND=$((10 ** 9))
readonly STATUS_FAILURE=1
readonly STATUS_USAGE=2

# `main` sets these.
query_files=()
temp_directory=''

exit_with_error() {
  local status=$1
  local message=$2
  echo "${message//[[:cntrl:]]/?}" >&2
  exit "$status"
}

validate_query_files() {
  local query_file
  local verdict
  for query_file in "${query_files[@]}"; do
    if [[ ! -f $query_file ]]; then
      exit_with_error "$STATUS_USAGE" "error: $query_file is not a file"
    fi
    # For an invalid file, `check` prints an error and no verdict.
    verdict=$(eight-queens check --queries="$query_file" < /dev/null)
    if [[ -z $verdict ]]; then
      exit "$STATUS_USAGE"
    fi
  done
}

# Prints the queries for the answers in `answers_file`: the count, then one number per line.
print_queries() {
  local answers_file=$1
  wc -l < "$answers_file"
  # `show` rejects empty input, which a count of 0 produces.
  if [[ -s $answers_file ]]; then
    eight-queens show --format numbered < "$answers_file" | cut -d : -f 1
  fi
}

# Copies each query file to INDEX.in in the judge's layout, which correct solvers may rely on.
write_input_files() {
  local answers_file=$temp_directory/answers
  local index
  for index in "${!query_files[@]}"; do
    eight-queens < "${query_files[index]}" > "$answers_file" || return
    print_queries "$answers_file" > "$temp_directory/$index.in" || return
  done
  rm "$answers_file"
}

# Replaces the current subshell with `timeout`, which starts a new process group.
exec_solver() {
  local solver=$1
  local run_directory=$2
  local query_bytes=$3
  ulimit -c 0
  # This fails under a lower hard limit, which then stays in effect.
  ulimit -f $((BASE_FILE_LIMIT_KIB + query_bytes / QUERY_BYTES_PER_EXTRA_KIB)) 2> /dev/null
  # Otherwise .NET fails under `ulimit -f`.
  export DOTNET_EnableWriteXorExecute=0
  # Otherwise Node prints numbers with escape sequences.
  unset FORCE_COLOR
  # Otherwise `cd` in a solver's wrapper prints the directory.
  unset CDPATH
  export TMPDIR=$run_directory
  cd "$run_directory" || exit
  # The `timeout` of uutils rejects an argument that is not UTF-8. Bash would source `BASH_ENV`.
  # shellcheck disable=SC2016 # The inner shell expands `SOLVER`.
  SOLVER=$solver exec timeout -s KILL "$TIMEOUT_SECONDS" /bin/sh -c 'exec "$SOLVER"'
}

# `$!` is the process group of the last solver, which includes its background processes.
kill_solver() {
  kill -KILL -- "-$!" 2> /dev/null
}

# Runs a solver in an empty directory. Sets `cause` to a message prefix if it does not exit 0.
run_solver() {
  local solver=$1
  local input_file=$2
  local output_file=$3
  local run_directory
  local query_bytes
  local deadline
  local status
  run_directory=$(mktemp -d -p "$temp_directory") || exit "$STATUS_USAGE"
  query_bytes=$(wc -c < "$input_file")
  deadline=$(($(date +%s%N) + TIMEOUT_SECONDS * NANOSECONDS_PER_SECOND))

  exec_solver "$solver" "$run_directory" "$query_bytes" < "$input_file" > "$output_file" &
  wait $!
  status=$?

  # The status of a timeout is the same as that of any other SIGKILL, so the clock decides.
  if ((status == 0)); then
    cause=''
  elif (($(date +%s%N) >= deadline)); then
    cause='timeout; '
  else
    cause="exit status $status; "
  fi
  kill_solver
  rm -rf "$run_directory"
}

# `check` accepts a byte-order mark because PowerShell's `>` adds one. Here the solver printed it.
has_byte_order_mark() {
  local output_file=$1
  case $(od -A n -N 3 -t x1 "$output_file") in
    ' ef bb bf' | ' ff fe'* | ' fe ff'*) true ;;
    *) false ;;
  esac
}

print_result() {
  local solver=$1
  local result=$2
  local line="${solver##*/}: $result"
  echo "${line//[[:cntrl:]]/?}"
}

# Prints the result of a solver, and returns whether it is `ok`.
grade_solver() {
  local solver=$1
  local output_file=$temp_directory/output
  local index
  local cause
  local report
  local verdict
  if [[ ! -f $solver || ! -x $solver ]]; then
    print_result "$solver" 'skipped: not an executable file'
    return "$STATUS_FAILURE"
  fi
  for index in "${!query_files[@]}"; do
    # This discards the solver's stderr, and bash's message about a signal.
    run_solver "$solver" "$temp_directory/$index.in" "$output_file" 2> /dev/null
    if has_byte_order_mark "$output_file"; then
      cause+='byte-order mark; '
    fi
    # `check` reports an overlong line on stderr.
    report=$(eight-queens check --queries="${query_files[index]}" "$output_file" 2>&1)
    verdict=${report##*$'\n'}
    rm -f "$output_file"
    if [[ -n $cause || $verdict != ok:* ]]; then
      print_result "$solver" "failed: ${query_files[index]}: $cause${verdict#*: }"
      if [[ $report != "$verdict" ]]; then
        echo "  ${report%%$'\n'*}" >&2
      fi
      return "$STATUS_FAILURE"
    fi
  done
  print_result "$solver" ok
}

handle_exit() {
  kill_solver
  rm -rf "$temp_directory"
}

main() {
  local solver_directory=$1
  local solvers
  local solver
  local status=0
  if [[ $# -lt 2 || -z $solver_directory ]]; then
    exit_with_error "$STATUS_USAGE" 'usage: bash grade.sh DIRECTORY QUERIES...'
  fi
  if [[ ! -d $solver_directory ]]; then
    exit_with_error "$STATUS_USAGE" "error: $solver_directory is not a directory"
  fi
  query_files=("${@:2}")
  validate_query_files

  solvers=("$(realpath -- "$solver_directory")"/*)
  if ((${#solvers[@]} == 0)); then
    exit_with_error "$STATUS_FAILURE" "error: $solver_directory is empty"
  fi

  temp_directory=$(mktemp -d) || exit "$STATUS_USAGE"
  # It also runs on Ctrl-C.
  trap handle_exit EXIT
  # Runs `true` as a solver, because a missing tool would otherwise fail every solver.
  # An incompatible one exits only the subshell.
  if ! (run_solver true /dev/null /dev/null && [[ -z $cause ]]); then
    exit_with_error "$STATUS_USAGE" 'error: cannot run solvers; grade.sh requires GNU coreutils'
  fi
  # `TMPDIR` may be relative, and solvers run in another directory.
  temp_directory=$(realpath -- "$temp_directory") || exit "$STATUS_USAGE"
  write_input_files || exit "$STATUS_USAGE"

  for solver in "${solvers[@]}"; do
    grade_solver "$solver" || status=$STATUS_FAILURE
  done
  return "$status"
}

main "$@"
