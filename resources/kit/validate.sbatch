#!/usr/bin/env bash
#SBATCH --job-name=millrace-validation
#SBATCH --nodes=%1
#SBATCH --ntasks-per-node=%2
#SBATCH --overcommit
#SBATCH --exclusive
#SBATCH --mem=0
%4
# Submit it from the kit's folder; see README.md. It takes --quick and the numbers of steps, as run.sh does.
cd -- "${SLURM_SUBMIT_DIR:?submit this file with sbatch}" || exit 2
if [ "${1:-}" = --quick ]; then
    export QUICK=1
    shift
fi
[ $# -gt 0 ] || set -- %3
CLIENTS=${CLIENTS:-$SLURM_JOB_NUM_NODES} exec bash ./run.sh "$@"
