"""Exports the reader. Usage: python -m reader.export CHECKPOINT MODEL_FOLDER"""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn

from fitting.export import export_int8
from reader.model import Reader


class Chances(nn.Module):
    """The reader for one sequence. Only its pointers are left as logits."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, ids: Tensor, features: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        verdict, doubt, tag, pointer = self.reader(ids, features, padded=False)
        return verdict.softmax(-1), doubt.sigmoid(), tag.argmax(-1).float(), pointer


def main(checkpoint: Path, folder: Path) -> None:
    reader = Reader(folder)
    reader.load_state_dict(torch.load(checkpoint)["model"])
    export_int8(Chances(reader), ["verdict", "doubts", "tags", "pointers"], folder / "model.onnx")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
