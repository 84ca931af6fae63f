#!/usr/bin/env bash
# Rebuilds models/reader. Usage: training/reader/rebuild.sh DATA_FOLDER
# PYTHON has training/requirements.txt installed; SPACY_PYTHON has spaCy and en_core_web_lg.
# An interrupted fit goes on from its checkpoint. Delete build/reader to start afresh.
set -euo pipefail
data=$(realpath "${1:?give the data folder}")
cd "$(dirname "$0")/../.."
export PYTHONPATH=training
python=${PYTHON:-python3}
work=build/reader
model=models/reader
mkdir -p $work

# Tags the rows on standard input, and makes examples of them.
examples() {
  "${SPACY_PYTHON:-$python}" training/reader/tag.py >"$work/$1-rows.jsonl"
  npx tsx training/reader/examples.ts "$work/$1-rows.jsonl" $model >"$work/$1.jsonl"
}

written() {
  npx tsx training/reader/written.ts "training/reader/written/$1" "$data"
}

if [[ ! -f $work/checkpoint.pt ]]; then
  "$python" -m reader.prepare $model
  npx tsx training/reader/sample.ts "$data" | examples public
  written general | examples general
  { written hard && npx tsx training/reader/judged.ts "$data"; } | examples hard
fi
"$python" -m reader.fit $work/{public,general}.jsonl $work/checkpoint.pt $model
"$python" -m reader.refit $work/{public,general,hard}.jsonl $work/{checkpoint,refit}.pt $model
"$python" -m reader.export $work/refit.pt $model
