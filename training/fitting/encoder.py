"""DeBERTa-v3's encoder, rearranged so that it trains and runs quickly on a CPU."""

import math
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class Encoder(nn.Module):
    """Gives every layer's states.

    The embeddings and the lowest `frozen` layers stay as they are, and need no backward pass.
    A learned embedding of each token's feature joins above them.
    """

    def __init__(self, base: Any, kept_ids: list[int], features: int, frozen: int) -> None:
        super().__init__()
        config = base.config
        self.width: int = config.hidden_size
        self.buckets: int = config.position_buckets
        self.reach: int = config.max_position_embeddings
        self.frozen = frozen
        self.words = ByteTable(base.embeddings.word_embeddings.weight[kept_ids])
        self.norm = base.embeddings.LayerNorm
        self.features = nn.Embedding(features, self.width)
        nn.init.zeros_(self.features.weight)
        positions = base.encoder.get_rel_embedding()
        self.layers = nn.ModuleList(
            Layer(layer, positions, config.num_attention_heads) for layer in base.encoder.layer
        )
        for part in (self.norm, self.layers[:frozen]):
            part.requires_grad_(False)

    def forward(self, ids: Tensor, features: Tensor, padded: bool = True) -> list[Tensor]:
        """`ids` and `features` are [batch, tokens]; id 0 is padding."""
        length = ids.shape[1]
        distances = torch.arange(2 * length) - (length - 1)
        buckets = self.bucket(-distances), self.bucket(distances)
        padding = (ids == 0)[:, None, None, :].float() * -1e4 if padded else None
        states = [self.norm(self.words(ids))]
        for depth, layer in enumerate(self.layers):
            hidden = states[-1] + self.features(features) if depth == self.frozen else states[-1]
            states.append(layer(hidden, buckets, padding))
        return states[1:]

    def bucket(self, distances: Tensor) -> Tensor:
        """Near distances have a bucket each; far ones share buckets on a log scale."""
        near = self.buckets // 2
        size = distances.abs().float()
        scale = (near - 1) / math.log((self.reach - 1) / near)
        far = torch.ceil(torch.log(size.clamp(min=near) / near) * scale) + near
        signed = torch.where(size <= near, size, far) * distances.float().sign()
        return (signed + self.buckets).clamp(0, 2 * self.buckets - 1).long()


class ByteTable(nn.Module):
    """A fixed table of vectors in int8, so that training sees the values that ship."""

    values: Tensor
    scales: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        scales = table.detach().abs().amax(-1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("values", (table.detach() / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, rows: Tensor) -> Tensor:
        return self.values[rows].float() * self.scales[rows]

    def whole(self) -> Tensor:
        return self.values.float() * self.scales


class Layer(nn.Module):
    """One layer, with its projections of the relative positions computed once and then fixed."""

    def __init__(self, base: Any, positions: Tensor, heads: int) -> None:
        super().__init__()
        attention = base.attention.self
        self.heads = heads
        self.head_width: int = positions.shape[1] // heads
        self.query, self.key = attention.query_proj, attention.key_proj
        self.value = attention.value_proj
        self.scale = 1 / math.sqrt(3 * self.head_width)
        self.position_keys = ByteTable(self.by_head(self.key(positions)[None])[0])
        self.position_queries = ByteTable(self.by_head(self.query(positions)[None])[0])
        self.mix, self.mix_norm = base.attention.output.dense, base.attention.output.LayerNorm
        self.widen = base.intermediate.dense
        self.narrow, self.norm = base.output.dense, base.output.LayerNorm

    def forward(
        self, hidden: Tensor, buckets: tuple[Tensor, Tensor], padding: Tensor | None
    ) -> Tensor:
        query, key, value = (self.by_head(f(hidden)) for f in (self.query, self.key, self.value))
        query = query * self.scale
        position_keys = self.position_keys.whole().index_select(1, buckets[0])
        position_queries = (self.position_queries.whole() * self.scale).index_select(1, buckets[1])
        scores = (
            query @ key.transpose(-1, -2)
            + skew(query @ position_keys.transpose(-1, -2))
            + skew(key @ position_queries.transpose(-1, -2)).transpose(-1, -2)
        )
        if padding is not None:
            scores = scores + padding
        attended = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        hidden = self.mix_norm(hidden + self.mix(attended))
        result: Tensor = self.norm(hidden + self.narrow(functional.gelu(self.widen(hidden))))
        return result

    def by_head(self, states: Tensor) -> Tensor:
        batch, length, _ = states.shape
        return states.view(batch, length, self.heads, self.head_width).transpose(1, 2)


def skew(scores: Tensor) -> Tensor:
    """Turns scores by (token, distance) into scores by (token, token), without a gather."""
    batch, heads, length, _ = scores.shape
    flat = scores.flatten(2)[:, :, length - 1 : -1]
    return flat.view(batch, heads, length, 2 * length - 1)[..., :length]
