#!/bin/sh
# One run on four machines. Submit it from the project's folder, and again to go on:
#
#   sbatch experiments/slurm/run.sh
#
#SBATCH --nodes=4 --ntasks-per-node=1 --cpus-per-task=16 --time=2:00:00
set -eu

folder=runs/big-walk
if [ -e "$folder/experiment.toml" ]; then
    set -- resume "$folder"
else
    set -- run experiments/walk.toml --out "$folder" --set search.batch=512 --set search.evaluations=20000000
fi
mpirun --bind-to none build/phasmid "$@" --threads "$SLURM_CPUS_PER_TASK" --time-limit 1:55:00
