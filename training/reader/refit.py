"""Fits the reader again, on hard examples.

Usage: python -m reader.refit PUBLIC GENERAL HARD FIRST_CHECKPOINT CHECKPOINT MODEL_FOLDER
"""

import random
import sys
from pathlib import Path

import torch

from fitting.loop import fit
from reader.fit import PUBLIC_USED, batches_in, losses
from reader.model import Reader

RATES = (7e-5, 3e-4)
# The share of the general written examples that are seen again, so that they are not forgotten.
GENERAL_AGAIN = 0.3


def main(
    public: Path, general: Path, hard: Path, first: Path, checkpoint: Path, folder: Path
) -> None:
    torch.manual_seed(0)
    unseen, again = batches_in(public), batches_in(general)
    batches = [
        *unseen[int(len(unseen) * PUBLIC_USED) :],
        *again[: int(len(again) * GENERAL_AGAIN)],
        *batches_in(hard),
    ]
    random.Random(0).shuffle(batches)
    model = Reader(folder)
    model.load_state_dict(torch.load(first)["model"])
    fit(model, batches, lambda batch: losses(model, batch), RATES, checkpoint)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
