"""Exports the realizer. Usage: python -m realizer.export CHECKPOINT MODEL_FOLDER"""

import sys
from pathlib import Path

import torch

from fitting.export import export_graph
from realizer.model import Realizer


def main(checkpoint: Path, folder: Path) -> None:
    model = Realizer(folder)
    model.load_state_dict(torch.load(checkpoint)["model"])
    ids = torch.full((1, 12), 5)
    export_graph(model.encoder, {"ids": (ids, 1)}, ["memory"], folder / "encoder.onnx")
    inputs = {"ids": (ids[:, :7], 1), "memory": (model.encoder(ids).detach(), 2)}
    export_graph(model.decoder, inputs, ["chances"], folder / "model.onnx")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
