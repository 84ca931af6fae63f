"""Fits the reader. Usage: python -m reader.fit PUBLIC WRITTEN CHECKPOINT MODEL_FOLDER"""

import json
import random
import sys
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional

from fitting.loop import by_length, fit, padded
from reader.model import Reader


class Example(TypedDict):
    """As `example.ts` writes it."""

    ids: list[int]
    features: list[int]
    verdict: int
    doubts: list[int]
    tags: list[int]
    pointers: list[tuple[int, list[int]]]


Group = list[Example]

# For each verdict label, the classes that it allows: supported, contradicted, silent.
ALLOWED = torch.tensor([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]]).log()
RATES = (9e-5, 8e-4)
BATCH_TOKENS = 900
# The written examples are the cleanest, so they join only after this share of the others.
PUBLIC_ONLY = 0.3
# The share of the public batches that fits in an hour on two cores without bfloat16.
PUBLIC_USED = 0.82
# Losses are sums over this fixed count, so that a short example weighs the same as a long one.
USUAL_BATCH = 5


def main(public: Path, written: Path, checkpoint: Path, folder: Path) -> None:
    torch.manual_seed(0)
    first = batches_in(public)
    start = int(len(first) * PUBLIC_ONLY)
    rest = first[start : int(len(first) * PUBLIC_USED)] + batches_in(written)
    random.Random(0).shuffle(rest)
    model = Reader(folder)
    fit(model, first[:start] + rest, lambda batch: losses(model, batch), RATES, checkpoint)


def batches_in(path: Path) -> list[list[Group]]:
    groups: list[Group] = [json.loads(line) for line in path.read_text().splitlines()]
    return by_length(groups, lambda g: (len(g), max(len(e["ids"]) for e in g)), BATCH_TOKENS, 0)


def losses(model: Reader, groups: list[Group]) -> dict[str, Tensor]:
    examples = [example for group in groups for example in group]
    ids = padded([e["ids"] for e in examples], 0)
    features = padded([e["features"] for e in examples], 0)
    verdict, doubt, tag, pointer = model(ids, features)
    labels = torch.tensor([e["verdict"] for e in examples])
    chances = verdict.log_softmax(-1)
    tags = padded([e["tags"] for e in examples], -1)
    tag_loss = functional.cross_entropy(tag.transpose(1, 2), tags, ignore_index=-1, reduction="sum")
    sums = {
        "verdict": -(chances + ALLOWED[labels]).logsumexp(-1).sum(),
        "ranking": ranking_loss(chances[:, 0].exp(), groups),
        "doubt": doubt_loss(doubt, padded([e["doubts"] for e in examples], -1), features, labels),
        "tag": tag_loss / 150,
        "pointer": 0.3 * pointer_loss(pointer, examples),
    }
    return {name: value / USUAL_BATCH for name, value in sums.items()}


def ranking_loss(supported: Tensor, groups: list[Group]) -> Tensor:
    """Chen et al.'s term, max(0, wrong - right + margin), with their margin of 0."""
    total = supported.sum() * 0
    by_group = torch.split(supported, [len(group) for group in groups])
    for group, scores in zip(groups, by_group, strict=True):
        right = torch.tensor([example["verdict"] == 0 for example in group])
        total = total + (scores[~right, None] - scores[None, right]).relu().sum()
    return total


def doubt_loss(doubt: Tensor, labels: Tensor, features: Tensor, verdicts: Tensor) -> Tensor:
    """Each labelled word; and the worst word, which must agree with the verdict."""
    each = functional.binary_cross_entropy_with_logits(
        doubt, (labels == 1).float(), reduction="none"
    )
    wrong, sound = labels == 1, labels == 0
    on_wrong = ((each * wrong).sum(1) / wrong.sum(1).clamp(min=1).sqrt()).sum()
    on_sound = (each * sound).sum() / 4
    in_claim = features > 12
    eligible = torch.where(wrong.any(1, keepdim=True), wrong, in_claim)
    eligible = torch.where((verdicts == 0)[:, None], sound, eligible)
    worst = doubt.masked_fill(~eligible, -1e4).amax(1)
    on_worst = functional.binary_cross_entropy_with_logits(
        worst, (verdicts > 0).float(), reduction="sum"
    )
    return 0.35 * (on_wrong + on_sound) + 0.3 * on_worst


def pointer_loss(pointer: Tensor, examples: list[Example]) -> Tensor:
    total = pointer.sum() * 0
    for logits, example in zip(pointer, examples, strict=True):
        evidence_end = example["ids"].index(2)
        for position, targets in example["pointers"]:
            chances = logits[position, :evidence_end].log_softmax(-1)
            total = total - chances[targets].logsumexp(-1) / len(example["pointers"])
    return total


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
