#!/bin/sh
# Rebuilds models/realizer. Usage: training/realizer/rebuild.sh DATA_FOLDER
# Needs the Python packages that docs/training.md lists; PYTHON names the interpreter.
set -eu
data=$(cd "${1:?Give the folder of the public data.}" && pwd)
python=${PYTHON:-python3}
cd "$(dirname "$0")/../.."
work=build/realizer
model=models/realizer
export PYTHONPATH=training

rm -rf "$work"
mkdir -p "$work"
npx tsx training/realizer/examples.ts "$data" "$work/examples.jsonl" "$model"
"$python" -m realizer.fit "$work/examples.jsonl" "$model" "$work/checkpoint.pt"
"$python" -m realizer.export "$work/checkpoint.pt" "$model"
