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
npx tsx training/extractor/examples.ts "$data" 1 >"$work/first.jsonl"
npx tsx training/extractor/examples.ts "$data" 2 >"$work/second.jsonl"
"$python" -m extractor.fit "$work/first.jsonl" "$work/first.pt" "$model"
"$python" -m extractor.fit "$work/second.jsonl" "$work/second.pt" "$model" "$work/first.pt"
"$python" -m extractor.export "$work/second.pt" "$model"
