"""Prunes a SentencePiece vocabulary, which is most of a small model's size and loading time."""

import json
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download


def write_pruned(
    base: str, commonest: int, folder: Path, also: frozenset[str] = frozenset()
) -> None:
    """Writes a tokenizer of the commonest pieces, those in `also`, and every single character.

    It reads one word at a time, and marks a word's start only where a space precedes it.
    """
    tokenizer = base_tokenizer(base)
    pieces = [
        [piece, round(score, 3)]
        for rank, (piece, score) in enumerate(tokenizer["model"]["vocab"])
        if rank < commonest or len(piece) == 1 or piece in also
    ]
    pruned = {
        "version": "1.0",
        "added_tokens": [t for t in tokenizer["added_tokens"] if t["id"] < commonest],
        "normalizer": {"type": "NFKC"},
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "never"},
        "post_processor": None,
        "decoder": None,
        "model": tokenizer["model"] | {"vocab": pieces},
    }
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(pruned, ensure_ascii=False, separators=(",", ":"))
    (folder / "tokenizer.json").write_text(text, encoding="utf-8")


def kept_ids(base: str, folder: Path) -> list[int]:
    """The base model's id of each piece in the pruned tokenizer."""
    ids = {piece: i for i, (piece, _) in enumerate(base_tokenizer(base)["model"]["vocab"])}
    pruned = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    return [ids[piece] for piece, _ in pruned["model"]["vocab"]]


def base_tokenizer(base: str) -> Any:
    return json.loads(Path(hf_hub_download(base, "tokenizer.json")).read_text(encoding="utf-8"))
