"""Writes the reader's tokenizer. Usage: python -m reader.prepare MODEL_FOLDER"""

import sys
from pathlib import Path

from fitting.vocabulary import write_pruned
from reader.model import BASE

PIECES = 42_000

if __name__ == "__main__":
    write_pruned(BASE, PIECES, Path(sys.argv[1]))
