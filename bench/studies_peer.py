"""Prints the seconds that float32 BERT-base takes for a JSON list of sentences, a pass for each.

Random weights take as long as trained ones. Loading and tokenizing are not timed.
"""

import json
import sys
import time

import torch
from transformers import AutoTokenizer, BertConfig, BertModel

tokenizer = AutoTokenizer.from_pretrained("google-bert/bert-base-uncased")
inputs = [torch.tensor([tokenizer(text).input_ids]) for text in json.load(sys.stdin)]
model = BertModel(BertConfig()).eval()
with torch.inference_mode():
    model(input_ids=inputs[0])
    started = time.perf_counter()
    for ids in inputs:
        model(input_ids=ids)
    print(time.perf_counter() - started)
