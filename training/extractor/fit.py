"""Fits the extractor. Usage: python -m extractor.fit EXAMPLES CHECKPOINT MODEL_FOLDER [START]

START is the checkpoint of an earlier pass, whose weights this one goes on from.
"""

import json
import sys
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional

from extractor.model import Extractor
from fitting.loop import by_length, fit, padded


class Example(TypedDict):
    """As `example.ts` writes it. Types and links are sets of allowed classes, a bit for each."""

    round: int
    ids: list[int]
    features: list[int]
    edges: list[int]
    types: list[int]
    ranges: list[list[int]]
    links: list[list[int]]


RATES = (2e-4, 1.2e-3)
LATER_RATES = (1.4e-4, 7e-4)
BATCH_TOKENS = 420
# Losses are sums over fixed counts, so that a label weighs the same in every batch.
USUAL_WORDS, USUAL_LINKS = 90, 25


def main(path: Path, checkpoint: Path, folder: Path, start: Path | None = None) -> None:
    torch.manual_seed(0)
    examples: list[Example] = [json.loads(line) for line in path.read_text().splitlines()]
    batches = [
        batch
        for turn in sorted({example["round"] for example in examples})
        for batch in by_length(
            [e for e in examples if e["round"] == turn],
            lambda e: (1, len(e["ids"])),
            BATCH_TOKENS,
            turn,
        )
    ]
    model = Extractor(folder)
    if start:
        model.load_state_dict(torch.load(start)["model"])
    rates = LATER_RATES if start else RATES
    fit(model, batches, lambda batch: losses(model, batch), rates, checkpoint)


def losses(model: Extractor, batch: list[Example]) -> dict[str, Tensor]:
    ids = padded([e["ids"] for e in batch], 0)
    edges, types, states = model.tagger(ids, padded([e["features"] for e in batch], 0), True)
    most = max(len(e["ranges"]) for e in batch)
    ranges = torch.tensor([e["ranges"] + [[0, 1]] * (most - len(e["ranges"])) for e in batch])
    wanted = torch.stack(
        [functional.pad(torch.tensor(e["links"]), (0, most - len(e["links"])) * 2) for e in batch]
    )
    links = model.linker(functional.dropout(states, 0.1), ranges, (ids == 0).float())
    # A long list of phrases has many pairs, which teach little more than a few.
    weights = (6 / (wanted > 0).sum((1, 2)).clamp(min=6)).sqrt()[:, None, None]
    return {
        "tags": tag_loss(edges, types, batch) / USUAL_WORDS,
        "links": -(weights * log_chance(links, wanted))[wanted > 0].sum() / USUAL_LINKS,
    }


def tag_loss(edges: Tensor, types: Tensor, batch: list[Example]) -> Tensor:
    """An unmarked word may still be in a phrase of a type that its set leaves open."""
    wanted = padded([e["edges"] for e in batch], -1)
    of_type = log_chance(types, padded([e["types"] for e in batch], 0))
    chances = edges.log_softmax(-1)
    inside = chances.gather(-1, wanted.clamp(min=0)[..., None])[..., 0] + 0.5 * of_type
    outside = torch.logaddexp(chances[..., 0], chances[..., 1:].logsumexp(-1) + of_type)
    return -torch.where(wanted > 0, inside, outside)[wanted >= 0].sum()


def log_chance(logits: Tensor, allowed: Tensor) -> Tensor:
    bits = (allowed[..., None] >> torch.arange(logits.shape[-1])) & 1
    return logits.log_softmax(-1).masked_fill(bits == 0, -1e4).logsumexp(-1)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
