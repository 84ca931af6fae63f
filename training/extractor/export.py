"""Exports the extractor. Usage: python -m extractor.export CHECKPOINT MODEL_FOLDER"""

import sys
from pathlib import Path

import torch

from extractor.model import WIDTH, Extractor
from fitting.export import export_int8


def main(checkpoint: Path, folder: Path) -> None:
    model = Extractor(folder)
    model.load_state_dict(torch.load(checkpoint)["model"])
    export_int8(model.tagger, ["edges", "types", "states"], folder / "model.onnx")
    torch.onnx.export(
        model.linker.eval(),
        (torch.zeros(1, 40, WIDTH), torch.tensor([[[0, 1], [2, 4], [7, 9]]])),
        folder / "links.onnx",
        input_names=["states", "ranges"],
        output_names=["links"],
        dynamic_axes={
            "states": {1: "tokens"},
            "ranges": {1: "phrases"},
            "links": {1: "phrases", 2: "phrases"},
        },
        dynamo=False,
        opset_version=17,
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
