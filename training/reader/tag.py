"""Adds spaCy's OntoNotes tags to training rows, as labels for the reader's tagging head."""

import json
import sys
from functools import cache

import spacy

FIELDS = ("source", "summary", "corrected")
nlp = spacy.load("en_core_web_lg", enable=["ner"])


def main() -> None:
    """Copies JSON Lines rows from standard input to standard output, with `tags` added."""
    for line in sys.stdin:
        row = json.loads(line)
        row["tags"] = {field: entities(row[field]) for field in FIELDS if row.get(field)}
        print(json.dumps(row))


@cache
def entities(text: str) -> list[dict[str, str | int]]:
    return [{"start": e.start_char, "end": e.end_char, "type": e.label_} for e in nlp(text).ents]


if __name__ == "__main__":
    main()
