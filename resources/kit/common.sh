# shellcheck shell=bash disable=SC2030,SC2031
# What every step shares: the guards, the launcher and the files of results.
# Exit status: 0 the tools ran; 1 one of them failed; 2 the step refused to start.
set -uo pipefail
unset CDPATH
PATH+=:/usr/sbin:/sbin # Most of the checks live there, and work for any user.
PATH+=:/usr/local/cuda/gds/tools
kit=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
step=$(basename -- "$0" .sh)
failed=0
started=()
together=

refuse() {
    printf 'millrace kit: %s\n' "$*" >&2
    exit 2
}

QUICK=${QUICK:-0}
case "$*" in
--quick) QUICK=1 ;;
'') ;;
*) refuse "usage: $0 [--quick]" ;;
esac
case $QUICK in
0) folder=millrace-test ;;
1) folder=millrace-quick ;;
*) refuse "QUICK must be 0 or 1." ;;
esac
[[ ${ALLOW_ROOT_FS:-0} = [01] ]] || refuse "ALLOW_ROOT_FS must be 0 or 1."
[[ ${CLIENTS:-1} =~ ^[1-9][0-9]{0,5}$ ]] || refuse "CLIENTS must be a number of clients."
for list in HOSTS FIO_HOSTS; do
    [ -z "${!list:-}" ] || [ -f "${!list}" ] || refuse "$list must name a file that lists the clients."
done

quick() { [ "$QUICK" = 1 ]; }

need() {
    local name
    for name; do
        [ -n "${!name:-}" ] || refuse "set $name first; see README.md."
    done
}

need_tool() {
    command -v "$1" >/dev/null || refuse "$1 is not installed, or not on the PATH."
}

# Checks the folder that this variable names, and makes its path absolute.
need_mount_point() {
    local path=${!1:-}
    [ -n "$path" ] || refuse "set $1 to the mount point of the storage to test."
    if [ -b "$path" ] || [ -c "$path" ]; then
        refuse "$1 is a device: $path. The tests need a mounted file system."
    fi
    [ -e "$path" ] || refuse "$1 does not exist: $path"
    [ -d "$path" ] || refuse "$1 is not a folder: $path"
    # fio splits a path at a colon and IOR at an @, and each would write to the pieces.
    local unfit=$'[:@$;#\\\n]'
    [[ $path == /* ]] || path=$PWD/$path
    [[ ! $path =~ $unfit ]] || refuse "the path in $1 must not hold a line break or any of : @ \$ ; # \\"
    case $(cd -- "$path" && pwd -P)/ in
    /dev/shm/*) ;;
    / | // | /// | /dev/* | /proc/* | /sys/*) refuse "$1 is no place for test files: $path" ;;
    esac
    export "$1=$path"
}

has_launcher() { [ -n "${SLURM_JOB_ID:-}" ] || [ -n "${HOSTS:-}" ]; }

# Sets `clients` to how many of the wanted ones take part.
count_clients() {
    clients=$((${CLIENTS:-$1} < $1 ? ${CLIENTS:-$1} : $1))
    if ! has_launcher; then
        quick || [ "$clients" = 1 ] ||
            refuse "this step needs $clients clients. Run it under Slurm, list them in HOSTS, or set CLIENTS=1."
        clients=1
    fi
}

# launch CLIENTS PROCESSES_ON_EACH COMMAND...
launch() {
    local nodes=$1 each=$2
    shift 2
    if [ -n "${HOSTS:-}" ]; then
        mpirun --hostfile "$HOSTS" --oversubscribe --bind-to none -np $((nodes * each)) --map-by "ppr:$each:node" "$@"
    elif [ -n "${SLURM_JOB_ID:-}" ]; then
        srun --overlap --overcommit -N "$nodes" -n $((nodes * each)) --ntasks-per-node="$each" "$@"
    elif quick; then
        "$@"
    else
        mpirun --oversubscribe --bind-to none -np "$each" "$@"
    fi
}

# on_clients COUNT FUNCTION PATH: here, and on each client where they have volumes of their own.
on_clients() {
    "$2" "$3"
    if [ "$1" -gt 1 ] && has_launcher; then
        count_clients "$1"
        launch "$clients" 1 bash -c "$(declare -f refuse is_ours "$2"); $2 \"\$0\"" "$3" </dev/null || exit 2
    fi
}

# A mount point with nothing mounted on it is a folder on the system's own drive.
need_mounted() {
    [ "$(stat -L -c %d -- "$1")" != "$(stat -L -c %d /)" ] ||
        refuse "$1 is on the root file system of $HOSTNAME. Mount the storage there, or set ALLOW_ROOT_FS=1."
}

is_ours() {
    [ ! -L "$1" ] && [ ! -L "$1/dataset" ] && [ ! -L "$1/checkpoints" ] && [ -f "$1/.made-by-millrace" ]
}

make_folder() {
    if [ -e "$1" ] || [ -L "$1" ]; then
        is_ours "$1" || refuse "$1 exists, and this kit did not make it."
    else
        { mkdir -- "$1" && : >"$1/.made-by-millrace"; } || refuse "$1 cannot be made. Let this user write there."
    fi
    [[ -d $1/dataset && -d $1/checkpoints ]] || rm -f -- "$1/.laid-out"
    mkdir -p -- "$1/dataset" "$1/checkpoints" || refuse "$1 cannot be written."
}

remove_folder() {
    [ -e "$1" ] || [ -L "$1" ] || return 0
    is_ours "$1" || refuse "$1 stays: this kit did not make it."
    rm -rf --one-file-system -- "$1"/dataset/{large,single,random,file-count,file-size,probe,dlio,gdsio}* \
        "$1"/dataset/*.random* "$1"/checkpoints/burst* "$1/.laid-out"
    rmdir -- "$1/dataset" "$1/checkpoints" 2>/dev/null
    [ "$(ls -A -- "$1")" = .made-by-millrace ] || refuse "$1 stays: it holds files that this kit did not make."
    rm -- "$1/.made-by-millrace" && rmdir -- "$1"
}

# open_folder CLIENTS VARIABLE...
open_folder() {
    local count=$1 name
    shift
    for name; do need_mount_point "$name"; done
    if ! quick && [ "${ALLOW_ROOT_FS:-0}" = 0 ]; then
        for name; do on_clients "$count" need_mounted "${!name}"; done
    fi
    for name; do on_clients "$count" make_folder "${!name}/$folder"; done
}

is_laid_out() { [ -f "${!1}/$folder/.laid-out" ]; }

# end_layout VARIABLE: a file keeps the layout that it was made with, so no test starts until every command has worked.
end_layout() {
    if [ "$failed" != 0 ]; then
        echo "millrace kit: the test folder in $1 lacks its layouts, so no test starts. The next run tries again." >&2
        finish
    fi
    quick || : >"${!1}/$folder/.laid-out" || refuse "${!1}/$folder cannot be written."
}

# clean_up CLIENTS VARIABLE...: a full clean-up takes the quick runs' folder too.
clean_up() {
    local count=$1 name
    shift
    for name; do need_mount_point "$name"; done
    for name; do
        on_clients "$count" remove_folder "${!name}/millrace-quick"
        quick || on_clients "$count" remove_folder "${!name}/$folder"
    done
}

# need_room VARIABLE FILES MEBIBYTES: counts what an earlier run of the same test left behind as free.
need_room() {
    local free held
    free=$(df -Pm -- "${!1}/$folder" | awk 'END { print $(NF - 2) }')
    held=$(du -cm -- "${!1}/$folder/$2".* 2>/dev/null | awk 'END { print $1 }')
    [ $((free + held)) -ge "$3" ] || refuse "this step writes $3 MiB, and ${!1} has room for $((free + held))."
}

# need_files VARIABLE NAME CLIENTS FILES_FROM_EACH
need_files() {
    local files free
    count_clients "$3"
    files=$((clients * $4))
    # A file system that makes inodes as it needs them reports a total of 0, or "-".
    free=$(df -Pi -- "${!1}/$folder" |
        awk -v files="$files" 'END { if ($2 + 0 > 0 && $4 ~ /^[0-9]+$/ && $4 + 0 < files + 0) print $4 }')
    [ -z "$free" ] || refuse "this step makes $files files, and ${!1} has inodes for $free."
    # Even an empty file takes some 512 bytes, for its inode and its name.
    need_room "$1" "$2" $(((files + 2047) / 2048))
}

# A command of the platform's own. A quick run may well be on other storage.
site_tool() {
    if ! { command -v "$1" >/dev/null && "$@"; }; then
        echo "millrace kit: this did not work here: $*" >&2
        quick || failed=1
    fi
}

# The same for one that may need root. It never holds up an ordinary user.
root_tool() {
    { command -v "$1" >/dev/null && "$@"; } || echo "millrace kit: going on without this; have root run it: $*" >&2
}

# new_result ID NAME CLIENTS SUFFIX: sets `result` to a file that did not exist, and writes its first line.
new_result() {
    local stem try
    mkdir -p -- "$kit/results" || refuse "$kit/results cannot be made."
    stem=$kit/results/${step%%-*}-$2-${HOSTNAME%%.*}-$(date +%Y%m%d-%H%M%S)
    ! quick || stem+=-quick
    for try in '' -{2..99}; do
        result=$stem$try.$4
        (set -C && echo "# millrace step=$1 clients=$3 quick=$QUICK" >"$result") 2>/dev/null && return
    done
    refuse "$kit/results cannot be written."
}

# record ID NAME CLIENTS COMMAND...
record() {
    new_result "$1" "$2" "$3" txt
    shift 3
    echo "Writing $result"
    [ -z "$together" ] || echo "$result" >>"$together"
    # IOR's exit status is its count of errors, which wraps round at 256. mdtest only warns.
    if "$@" >>"$result" 2>&1 </dev/null && ! grep -qiE 'incorrect data|unable to (create|open|write|read|stat) file [^s]' "$result"; then
        return
    fi
    echo "millrace kit: the run failed. $result ends:" >&2
    tail -n 8 "$result" >&2
    failed=1
    finish
}

# look ID FUNCTION: shows what the function prints, and keeps it. A person judges it.
look() {
    new_result "$1" "$1" 1 log
    "$2" >>"$result" 2>&1
    cat -- "$result"
    ! grep -q 'command not found\|No such file' "$result" || failed=1
}

# Only a quick run may do without direct I/O: a full one would measure the cache.
is_direct() {
    ! quick || dd if=/dev/zero of="${!1}/$folder/dataset/probe" bs=4096 count=1 oflag=direct 2>/dev/null
}

# run_mpi ID NAME CLIENTS PROCESSES_ON_EACH VARIABLE COMMAND...
run_mpi() {
    local id=$1 name=$2 each=$4 variable=$5 words=()
    count_clients "$3"
    shift 5
    has_launcher || need_tool "$1"
    while [ $# -gt 0 ]; do
        if [ "$1" = -N ] && [ "$clients" = 1 ]; then
            shift # mdtest has no other client to move on to.
        elif [ "$1" != --posix.odirect ] || is_direct "$variable"; then
            # One process alone can take only one path.
            if quick && ! has_launcher; then words+=("${1%%@*}"); else words+=("$1"); fi
        fi
        shift
    done
    record "$id" "$name" "$clients" launch "$clients" "$each" "${words[@]}"
}

# run_fio ID NAME CLIENTS VARIABLE [LIBRARY]: from this client alone, unless FIO_HOSTS lists servers for it.
run_fio() {
    local job=$kit/fio/$2.fio count=1 servers=() edits=
    need_tool fio
    if [ "$3" -gt 1 ] && [ -n "${FIO_HOSTS:-}" ]; then
        count=$(grep -c . "$FIO_HOSTS")
        servers=("--client=$FIO_HOSTS")
    fi
    if quick; then
        is_direct "$4" || edits+='s/^direct=1/direct=0/;'
        fio --name=probe --filename="${!4}/$folder/dataset/probe" --size=4k --rw=write --ioengine=libaio &>/dev/null ||
            edits+='s/^ioengine=libaio/ioengine=psync/;'
        job=${!4}/$folder/dataset/probe.fio
        sed -e "$edits" "$kit/fio/$2.quick.fio" >"$job"
    fi
    # The loader only warns of a missing library, and fio would then measure the slow way in.
    [[ -z ${5:-} || -z $(LD_PRELOAD=$5 env true 2>&1) ]] || refuse "$5 cannot be loaded. Install it, or set LD_LIBRARY_PATH."
    record "$1" "$2" "$count" ${5:+env "LD_PRELOAD=$5"} fio --output-format=json ${servers[@]+"${servers[@]}"} "$job"
}

# run_together TOOL...: none starts unless all can. `together` is a file that lists their results.
run_together() {
    local tool
    for tool; do
        { [ "$tool" != fio ] && has_launcher; } || need_tool "$tool"
    done
    together=$(mktemp) || refuse "no temporary file can be made."
}

alongside() {
    (
        started=()
        "$@"
    ) &
    started+=($!)
}

# Waits for what runs alongside, and ends the step.
finish() {
    local process status
    for process in ${started[@]+"${started[@]}"}; do
        wait "$process"
        status=$?
        failed=$((status > failed ? status : failed))
    done
    # A result that lacks the load beside it would look too good.
    if [ -n "$together" ] && [ "$BASH_SUBSHELL" = 0 ]; then
        while [ "$failed" != 0 ] && IFS= read -r result; do
            printf '\n# millrace: incomplete\n' >>"$result"
        done <"$together"
        rm -f -- "$together"
    fi
    exit "$failed"
}

# shellcheck source=/dev/null
source "$kit/lib/folders.sh"
