#!/bin/sh
# Drives a run on Slurm, round after round, until it has finished:
#
#   zenith discover --games 400000 --shares 100 --out runs/long
#   sh slurm.sh runs/long
#
# Each round is a job array that plays the missing shares, and a job that then learns from them and
# submits the next round. After a failure, run this again. Every node needs zenith and the folder.
# PLAY_OPTIONS and LEARN_OPTIONS may hold options for sbatch, such as --cpus-per-task=16.
# MAX_TASKS is the longest array to submit. Slurm's default limit allows 1000.
set -eu
run=$1

case ${2:-} in
play) # The arguments go on with the number of tasks and the shares, which are dealt out in turn.
  tasks=$3 turn=0
  shift 3
  for share; do
    [ $((turn % tasks)) -ne "$SLURM_ARRAY_TASK_ID" ] || zenith selfplay --model "$run" --share "$share"
    turn=$((turn + 1))
  done
  exit
  ;;
learn)
  zenith discover --resume --out "$run"
  [ -d "$run/shares" ] || exit 0
  ;;
esac

missing=$(zenith selfplay --model "$run" --missing)
after=
if [ -n "$missing" ]; then
  tasks=$(($(echo "$missing" | head -n "${MAX_TASKS:-1000}" | wc -l)))
  array=$(sbatch --parsable --job-name=zenith-play --output=/dev/null --error=zenith-play.log --open-mode=append \
    --array=0-$((tasks - 1)) ${PLAY_OPTIONS:-} "$0" "$run" play "$tasks" $missing)
  after=--dependency=afterany:${array%%;*}
fi
sbatch --job-name=zenith-learn --output=zenith-learn.log --open-mode=append $after ${LEARN_OPTIONS:-} "$0" "$run" learn
