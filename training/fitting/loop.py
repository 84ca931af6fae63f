"""The training loop that every model shares."""

import random
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

Batch = TypeVar("Batch")
Item = TypeVar("Item")

WORKERS = 2
WARM_UP = 0.04
CHECKPOINT_STEPS = 100


def fit(
    model: nn.Module,
    batches: Sequence[Batch],
    loss: Callable[[Batch], dict[str, Tensor]],
    rates: tuple[float, float],
    checkpoint: Path,
) -> None:
    """One pass over `batches`, going on from `checkpoint` if it exists.

    `rates` are for the pretrained layers and for everything new. Each worker runs a batch of its
    own on one core, which on a small machine is faster than splitting every product.
    """
    torch.set_num_threads(1)
    trained = [(name, p) for name, p in model.named_parameters() if p.requires_grad]
    pretrained = [p for name, p in trained if ".layers." in name]
    new = [p for name, p in trained if ".layers." not in name]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained}, {"params": new}], betas=(0.9, 0.98), eps=1e-6, fused=True
    )
    steps, done = len(batches) // WORKERS, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]

    def run(batch: Batch) -> dict[str, float]:
        parts = loss(batch)
        torch.autograd.backward(torch.stack(list(parts.values())).sum())
        return {name: part.item() for name, part in parts.items()}

    history: list[dict[str, float]] = []
    started = time.monotonic()
    with ThreadPoolExecutor(WORKERS, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for step in range(done + 1, steps + 1):
            share = min(step / (WARM_UP * steps), (steps - step + 1) / ((1 - WARM_UP) * steps))
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * share
            history += pool.map(run, batches[(step - 1) * WORKERS : step * WORKERS])
            nn.utils.clip_grad_norm_(pretrained + new, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            if step % CHECKPOINT_STEPS == 0 or step == steps:
                state = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
                torch.save(state | {"step": step}, checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
                report(f"{step}/{steps}, {time.monotonic() - started:.0f} s:", history)
                history = []


def by_length(
    items: Sequence[Item], size: Callable[[Item], tuple[int, int]], tokens: int, seed: int
) -> list[list[Item]]:
    """Shuffled batches of about `tokens` tokens. `size` is an item's rows and their length."""
    shuffle = random.Random(seed).shuffle
    ordered = list(items)
    shuffle(ordered)
    batches: list[list[Item]] = [[]]
    rows = 0
    for item in sorted(ordered, key=lambda item: size(item)[1]):
        count, length = size(item)
        if rows and (rows + count / 2) * length > tokens:
            batches.append([])
            rows = 0
        batches[-1].append(item)
        rows += count
    shuffle(batches)
    return batches


def padded(rows: Sequence[Sequence[int]], filler: int) -> Tensor:
    length = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (length - len(row))] for row in rows])


def report(heading: str, history: list[dict[str, float]]) -> None:
    means = (f"{name} {sum(h[name] for h in history) / len(history):.3f}" for name in history[0])
    print(heading, *means, file=sys.stderr, flush=True)
