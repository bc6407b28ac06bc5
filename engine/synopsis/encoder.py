"""A small pretrained sentence model on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cypher.cache import cache_folder
from cypher.errors import AnigraphError

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
LONGEST_TEXT = 1200
"""In characters: about the 256 tokens that the model is meant for."""
_LONGEST_TOKENS = 512
_FILES = _TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"


class ModelUnavailable(AnigraphError):
    """The sentence model is not in the cache and cannot be downloaded, or does not load."""


def encode(texts: Sequence[str]) -> NDArray[np.float32]:
    """A vector of length 1 for each text.

    Each text is a batch of its own, a thread a core. That is quicker than padded batches, and the model quantises by
    the batch, so only then does a vector not depend on the other texts.
    """
    tokenizer, network = load_model()

    def vector_of(text: str) -> NDArray[np.float32]:
        ids = np.array([tokenizer.encode(text[:LONGEST_TEXT]).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return np.array(list(threads.map(vector_of, texts)), np.float32).reshape(len(texts), DIMENSIONS)


@cache
def load_model() -> tuple[Any, Any]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read on import.
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    folder = cache_folder() / "models" / MODEL.replace("/", "--")
    for name in _FILES:
        if not (folder / name).exists():
            _download(name, folder)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding, tokenizer.truncation = None, Truncation(_LONGEST_TOKENS)
        return tokenizer.compile(), onnxruntime.InferenceSession(folder / _WEIGHTS, options, ["CPUExecutionProvider"])
    except Exception as error:  # Neither library has a common class for a damaged file.
        raise ModelUnavailable(f"The sentence model does not load. Delete {folder} to download it again.") from error


def _download(name: str, folder: Path) -> None:
    # The hub's client reads these on import.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(MODEL, name, local_dir=folder, token=False)
    except Exception as error:  # It has no common class for network, proxy and disk errors.
        raise ModelUnavailable(f"The sentence model {MODEL} could not be downloaded from Hugging Face.") from error
