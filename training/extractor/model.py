"""The extractor: an encoder that tags phrases, and a small network that links them."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification

from fitting.encoder import Encoder
from fitting.vocabulary import kept_ids

BASE = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
LAYERS = 10
FROZEN_LAYERS = 3
FEATURES = 5
PHRASE_TYPES = 7
LINK_KINDS = 10
WIDTH = 256
GLANCES = 4
GLANCE_WIDTH = 32


class Tagger(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        base = AutoModelForSequenceClassification.from_pretrained(BASE, dtype=torch.float32).deberta
        base.encoder.layer = base.encoder.layer[:LAYERS]
        self.encoder = Encoder(base, kept_ids(BASE, folder), FEATURES, FROZEN_LAYERS)
        width = 2 * self.encoder.width
        self.tags = nn.Sequential(
            nn.Linear(width, WIDTH), nn.GELU(), nn.Linear(WIDTH, 3 + PHRASE_TYPES)
        )
        self.states = nn.Sequential(nn.Linear(width, WIDTH), nn.LayerNorm(WIDTH))

    def forward(
        self, ids: Tensor, features: Tensor, padded: bool = False
    ) -> tuple[Tensor, Tensor, Tensor]:
        """For each token: logits of its edge and its type, and its state for the linker."""
        layers = self.encoder(ids, features, padded)
        both = torch.cat([layers[-4], layers[-1]], -1)
        tags = self.tags(both)
        return tags[..., :3], tags[..., 3:], self.states(both)


class Linker(nn.Module):
    """Classifies each ordered pair of phrases from their means and glances at the sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes = [WIDTH, WIDTH // 2, GLANCES * GLANCE_WIDTH]
        self.source = nn.Linear(WIDTH, sum(self.sizes))
        self.target = nn.Linear(WIDTH, sum(self.sizes))
        self.tokens = nn.Linear(WIDTH, 2 * GLANCES * GLANCE_WIDTH)
        # Two glances start out looking between the phrases, and two near the target.
        self.between = nn.Parameter(torch.tensor([4.0, 2, 0, 0]).view(GLANCES, 1, 1, 1))
        self.nearness = nn.Parameter(torch.tensor([0.0, 1, 1, 0.3]).view(GLANCES, 1, 1, 1))
        self.join = nn.Linear(WIDTH // 2 + GLANCES * GLANCE_WIDTH + 4, WIDTH)
        self.kinds = nn.Linear(WIDTH, LINK_KINDS)

    def forward(self, states: Tensor, ranges: Tensor, padding: Tensor | None = None) -> Tensor:
        """`ranges` is [batch, phrases, 2]. Gives logits [batch, source, target, kind]."""
        at = torch.arange(states.shape[1]).float()
        starts, ends = ranges[..., :1].float(), ranges[..., 1:].float()
        members = ((at >= starts) & (at < ends)).float()
        means = members @ states / (ends - starts).clamp(min=1)
        source, source_factor, source_query = self.source(means).split(self.sizes, -1)
        target, target_factor, target_query = self.target(means).split(self.sizes, -1)

        keys, values = (by_glance(part) for part in self.tokens(states).chunk(2, -1))
        keys = keys.transpose(-1, -2) / GLANCE_WIDTH**0.5
        offsets = at - starts
        between = (offsets[:, :, None] * offsets[:, None] < 0).float()
        scores = (
            (by_glance(source_query) @ keys)[:, :, :, None]
            + (by_glance(target_query) @ keys)[:, :, None]
            + self.between * between[:, None]
            - self.nearness * (1 + offsets.abs()).log()[:, None, None]
        )
        if padding is not None:
            scores = scores - 1e4 * padding[:, None, None, None]
        seen = (scores.softmax(-1) @ values[:, :, None]).permute(0, 2, 3, 1, 4).flatten(3)

        gap = starts[:, None] - starts[:, :, None]
        distance = (1 + gap.abs()).log() - 2
        unnamed = (starts == 0).float()[:, :, None].expand_as(gap)
        place = [gap.sign(), distance * (1 - unnamed), gap.sign() * distance, unnamed]
        pair = torch.cat([source_factor[:, :, None] * target_factor[:, None], seen, *place], -1)
        hidden = source[:, :, None] + target[:, None] + self.join(pair)
        logits: Tensor = self.kinds(functional.gelu(hidden))
        return logits


def by_glance(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, GLANCES, GLANCE_WIDTH).transpose(1, 2)


class Extractor(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.tagger = Tagger(folder)
        self.linker = Linker()
