#!/bin/sh
# Rebuilds models/extractor. Usage: training/extractor/rebuild.sh DATA_FOLDER
# Needs the Python packages that docs/training.md lists; PYTHON names the interpreter.
set -eu
data=$(cd "${1:?Give the folder of the public data.}" && pwd)
python=${PYTHON:-python3}
cd "$(dirname "$0")/../.."
work=build/extractor
model=models/extractor
export PYTHONPATH=training

rm -rf "$work"
mkdir -p "$work"
"$python" -m extractor.tokenizer "$data" "$model"
npx tsx training/extractor/classifiers.ts "$data"
npx tsx training/extractor/examples.ts "$data" >"$work/examples.jsonl"
"$python" -m extractor.fit "$work/examples.jsonl" "$work/checkpoint.pt" "$model"
"$python" -m extractor.export "$work/checkpoint.pt" "$model"
