"""Writes a fitted model as int8 ONNX."""

import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import quantize_dynamic
from torch import nn


def export_int8(model: nn.Module, outputs: list[str], path: Path) -> None:
    """`model` takes `ids` and `features` for one sequence of any length."""
    example = torch.full((1, 40), 5)
    inputs = {"ids": (example, 1), "features": (torch.zeros_like(example), 1)}
    export_graph(model, inputs, outputs, path)


def export_graph(
    model: nn.Module, inputs: dict[str, tuple[torch.Tensor, int]], outputs: list[str], path: Path
) -> None:
    """Each input is an example, and the axis along which its length may differ."""
    with tempfile.TemporaryDirectory() as folder:
        floats = Path(folder, "model.onnx")
        torch.onnx.export(
            model.eval(),
            tuple(example for example, _ in inputs.values()),
            floats,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {axis: f"axis {axis}"} for name, (_, axis) in inputs.items()},
            # Folding would write the int8 tables out as floats.
            do_constant_folding=False,
            dynamo=False,
            opset_version=17,
        )
        # Seven-bit weights cannot overflow on processors without VNNI, so all give one result.
        quantize_dynamic(
            with_transposed_weights(onnx.load(floats)),
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
        )


def with_transposed_weights(model: Any) -> Any:
    """Folds each weight's Transpose into the weight, as only direct inputs are quantized."""
    weights = {weight.name: weight for weight in model.graph.initializer}
    for node in list(model.graph.node):
        if node.op_type == "Transpose" and node.input[0] in weights:
            weight = weights[node.input[0]]
            transposed = numpy_helper.to_array(weight).T.copy()
            weight.CopyFrom(numpy_helper.from_array(transposed, node.output[0]))
            model.graph.node.remove(node)
    return model
