"""Fits the realizer. Usage: python -m realizer.fit EXAMPLES MODEL_FOLDER CHECKPOINT"""

import json
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from fitting.loop import by_length, fit, padded
from realizer.model import Realizer

PADDING, END = 0, 1
BATCH_TOKENS = 160
RATES = (1.5e-3, 4e-3)

Example = dict[str, list[int]]


def main(examples: Path, folder: Path, checkpoint: Path) -> None:
    torch.manual_seed(0)
    model = Realizer(folder)
    rows: list[Example] = [json.loads(line) for line in examples.read_text().splitlines()]

    def loss(batch: list[Example]) -> dict[str, Tensor]:
        inputs = padded([row["input"] for row in batch], PADDING)
        written = padded([[PADDING, *row["output"]] for row in batch], PADDING)
        wanted = padded([[*row["output"], END] for row in batch], -100)
        return {"words": functional.cross_entropy(model(inputs, written).transpose(1, 2), wanted)}

    batches = by_length(rows, lambda row: (1, len(row["output"])), BATCH_TOKENS, seed=0)
    fit(model, batches, loss, RATES, checkpoint)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
