"""The reader: one encoder, and four heads on its one pass."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification

from fitting.encoder import Encoder
from fitting.vocabulary import kept_ids

BASE = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
FEATURES = 25
TAGS = 37
FROZEN_LAYERS = 4
POINTER_WIDTH = 64


class Reader(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        base = AutoModelForSequenceClassification.from_pretrained(BASE, dtype=torch.float32)
        self.encoder = Encoder(base.deberta, kept_ids(BASE, folder), FEATURES, FROZEN_LAYERS)
        width = self.encoder.width
        self.pool = base.pooler.dense
        # Contradicted and silent both start as the base model's "not entailed".
        self.verdict = nn.Linear(width, 3)
        self.verdict.weight.data = base.classifier.weight.data[[0, 1, 1]] / 2
        self.verdict.bias.data = base.classifier.bias.data[[0, 1, 1]] / 2
        self.doubt = nn.Linear(2 * width, 1)
        self.tag = nn.Sequential(nn.Linear(2 * width, 192), nn.GELU(), nn.Linear(192, TAGS))
        self.pointer = nn.Linear(2 * width, 2 * POINTER_WIDTH)

    def forward(
        self, ids: Tensor, features: Tensor, padded: bool = True
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Logits: the verdict; and for each token its doubt, its tag and where it points."""
        states = self.encoder(ids, features, padded)
        upper = torch.cat([states[8], states[-1]], -1)
        lower = torch.cat([states[3], states[7]], -1)
        query, key = self.pointer(upper).split(POINTER_WIDTH, -1)
        return (
            self.verdict(functional.gelu(self.pool(states[-1][:, 0]))),
            self.doubt(upper)[..., 0],
            self.tag(lower),
            query @ key.transpose(1, 2) / POINTER_WIDTH**0.5,
        )
