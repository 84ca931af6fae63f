"""T5-small, cut to two layers a side and a few hundred whole words."""

import json
import math
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

BASE = "google-t5/t5-small"
WIDTH, HEADS, LONGEST = 512, 8, 64
DEPTH = 2
HIDDEN = 384
"""The feed-forward units that are kept, of 2,048."""
EMBEDDING_SCALE = 20.0
"""T5's embeddings are about this large. They are learned at unit size, like everything else."""

Weights = dict[str, Tensor]


class Realizer(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        base = load_file(hf_hub_download(BASE, "model.safetensors"))
        words = json.loads((folder / "words.json").read_text(encoding="utf-8"))["words"]
        table = word_vectors(words, base["shared.weight"]) / EMBEDDING_SCALE
        self.encoder = Encoder(base, table)
        self.decoder = Decoder(base, table)

    def forward(self, inputs: Tensor, outputs: Tensor) -> Tensor:
        padding = (inputs == 0)[:, None, None, :].float() * -1e4
        return self.decoder.head(self.decoder.states(outputs, self.encoder(inputs), padding))  # type: ignore[no-any-return]


class Encoder(nn.Module):
    """Gives the keys and values of every decoder layer, so that no step computes them again."""

    def __init__(self, base: Weights, table: Tensor) -> None:
        super().__init__()
        self.stack = Stack(base, "encoder", table)
        parts = [
            f"decoder.block.{n}.layer.1.EncDecAttention.{p}" for n in range(DEPTH) for p in "kv"
        ]
        self.layers = nn.ModuleList(linear(base[f"{part}.weight"]) for part in parts)

    def forward(self, ids: Tensor) -> Tensor:
        padding = (ids == 0)[:, None, None, :].float() * -1e4
        states = self.stack(ids, padding, None, None)
        return torch.stack([layer(states) for layer in self.layers])


class Decoder(nn.Module):
    def __init__(self, base: Weights, table: Tensor) -> None:
        super().__init__()
        self.stack = Stack(base, "decoder", table)
        self.head = linear(table * WIDTH**-0.5)

    def states(self, ids: Tensor, memory: Tensor, padding: Tensor | None) -> Tensor:
        places = torch.arange(ids.shape[1])
        ahead = (places[None, :] > places[:, None]).float() * -1e4
        return self.stack(ids, ahead, memory, padding)  # type: ignore[no-any-return]

    def forward(self, ids: Tensor, memory: Tensor) -> Tensor:
        """The chance of each word to come next."""
        return functional.softmax(self.head(self.states(ids, memory, None)[:, -1]), -1)


class Stack(nn.Module):
    buckets: Tensor

    def __init__(self, base: Weights, side: str, table: Tensor) -> None:
        super().__init__()
        self.words = nn.Parameter(table.clone())
        biases = base[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        self.biases = nn.Parameter(biases.clone())
        self.register_buffer("buckets", distance_buckets(both_ways=side == "encoder"))
        self.layers = nn.ModuleList(Layer(base, f"{side}.block.{n}.layer") for n in range(DEPTH))
        self.norm = Norm(torch.ones(WIDTH) * base[f"{side}.final_layer_norm.weight"].mean())

    def forward(
        self, ids: Tensor, mask: Tensor, memory: Tensor | None, padding: Tensor | None
    ) -> Tensor:
        length = ids.shape[1]
        bias = self.biases[self.buckets[:length, :length]].permute(2, 0, 1) + mask
        hidden = self.words[ids] * EMBEDDING_SCALE
        for n, layer in enumerate(self.layers):
            seen = None if memory is None else (memory[2 * n], memory[2 * n + 1], padding)
            hidden = layer(hidden, bias, seen)
        return self.norm(hidden)  # type: ignore[no-any-return]


class Layer(nn.Module):
    def __init__(self, base: Weights, name: str) -> None:
        super().__init__()
        decodes = name.startswith("decoder")
        last = 2 if decodes else 1
        self.norms = nn.ModuleList(
            Norm(base[f"{name}.{n}.layer_norm.weight"]) for n in range(last + 1)
        )
        self.own = nn.ModuleList(linear(base[f"{name}.0.SelfAttention.{p}.weight"]) for p in "qkvo")
        self.cross = nn.ModuleList(
            linear(base[f"{name}.1.EncDecAttention.{p}.weight"]) for p in ("qo" if decodes else "")
        )
        up, down = (base[f"{name}.{last}.DenseReluDense.{p}.weight"] for p in ("wi", "wo"))
        strongest = (up.norm(dim=1) * down.norm(dim=0)).topk(HIDDEN).indices
        self.up, self.down = linear(up[strongest]), linear(down[:, strongest])

    def forward(
        self, hidden: Tensor, bias: Tensor, seen: tuple[Tensor, Tensor, Tensor | None] | None
    ) -> Tensor:
        normed = self.norms[0](hidden)
        query, key, value = (self.own[n](normed) for n in range(3))
        hidden = hidden + self.own[3](attend(query, key, value, bias))
        if seen:
            hidden = hidden + self.cross[1](attend(self.cross[0](self.norms[1](hidden)), *seen))
        return hidden + self.down(functional.relu(self.up(self.norms[-1](hidden))))  # type: ignore[no-any-return]


class Norm(nn.Module):
    def __init__(self, gains: Tensor) -> None:
        super().__init__()
        self.gains = nn.Parameter(gains.clone())

    def forward(self, hidden: Tensor) -> Tensor:
        return self.gains * hidden * torch.rsqrt((hidden * hidden).mean(-1, keepdim=True) + 1e-6)


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None) -> Tensor:
    def heads(states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)

    scores = heads(query) @ heads(key).transpose(2, 3)
    shares = functional.softmax(scores if bias is None else scores + bias, -1)
    return (shares @ heads(value)).transpose(1, 2).reshape(query.shape[0], -1, WIDTH)


def linear(weight: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0], bias=False)
    layer.weight = nn.Parameter(weight.clone())
    return layer


def distance_buckets(both_ways: bool) -> Tensor:
    """T5's 32 buckets of relative position: exact when near, and on a log scale up to 128."""
    ahead = torch.arange(LONGEST)[None, :] - torch.arange(LONGEST)[:, None]
    count = 16 if both_ways else 32
    distance = ahead.abs() if both_ways else (-ahead).clamp(min=0)
    near = count // 2
    far = near + (torch.log(distance.clamp(min=1) / near) / math.log(128 / near) * near).long()
    return torch.where(distance < near, distance, far) + (ahead > 0) * count * both_ways


def word_vectors(words: list[str], pieces: Tensor) -> Tensor:
    """A word starts from its pieces, and a placeholder from its name and one of T5's blanks."""
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))
    marks = [word for word in words if word.startswith("<")]

    def vector(word: str) -> Tensor:
        text = f"<extra_id_{marks.index(word)}> {word[1:-1]}" if word in marks else word
        ids = tokenizer.encode(text, add_special_tokens=False).ids
        return pieces[ids].sum(0) / math.sqrt(len(ids))

    return torch.stack([vector(word) for word in words])
