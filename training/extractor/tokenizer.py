"""Writes the tokenizer. Usage: python -m extractor.tokenizer DATA_FOLDER MODEL_FOLDER"""

import gzip
import json
import sys
from collections import Counter
from pathlib import Path

from transformers import AutoTokenizer

from extractor.model import BASE
from fitting.vocabulary import write_pruned

COMMONEST = 16_000
FIELD_PIECES = 17_000
SETS = ("dimb_re", "foodatlas", "ppr", "evidence_inference_frames", "study_type")


def main(data: Path, folder: Path) -> None:
    """Keeps the commonest pieces of English, and the commonest of the rest in health research."""
    texts: set[str] = set()
    for name in SETS:
        with gzip.open(data / "health" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            texts |= {row["text"] for row in map(json.loads, file) if row["split"] == "train"}
    words = Counter(word for text in sorted(texts) for word in set(text.split()))
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    counts: Counter[int] = Counter()
    for count, ids in zip(words.values(), tokenizer(list(words)).input_ids, strict=True):
        counts.update({piece: count for piece in ids if piece >= COMMONEST})
    also = tokenizer.convert_ids_to_tokens([piece for piece, _ in counts.most_common(FIELD_PIECES)])
    write_pruned(BASE, COMMONEST, folder, frozenset(also))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
