"""A small pretrained sentence model on ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cypher.cache import cache_folder
from cypher.errors import AnigraphError

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
LONGEST_TEXT = 1200
"""In characters: about the 256 tokens that the model is meant for."""
_WEIGHTS = "onnx/model_quantized.onnx"
_FILES = [_WEIGHTS, "config.json", "special_tokens_map.json", "tokenizer.json", "tokenizer_config.json"]


class ModelUnavailable(AnigraphError):
    """The sentence model is not in the cache and cannot be downloaded, or does not load."""


def encode(texts: Sequence[str]) -> NDArray[np.float32]:
    """A vector of length 1 for each text.

    Each text is a batch of its own, a thread a core. That is quicker than padded batches, and the model quantises by
    the batch, so only then does a vector not depend on the other texts.
    """
    model = _model()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        vectors = threads.map(lambda text: next(iter(model.embed(text[:LONGEST_TEXT]))), texts)
        return np.array(list(vectors), np.float32).reshape(len(texts), DIMENSIONS)


@cache
def _model() -> Any:
    # Both libraries read these on import.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from huggingface_hub import hf_hub_download

    folder = cache_folder() / "models" / MODEL.replace("/", "--")
    try:
        for name in _FILES:
            if not (folder / name).exists():
                hf_hub_download(MODEL, name, local_dir=folder, token=False)
    except Exception as error:  # The hub's client has no common class for network, proxy and disk errors.
        raise ModelUnavailable(f"The sentence model {MODEL} could not be downloaded from Hugging Face.") from error
    if all(known["model"] != MODEL for known in TextEmbedding.list_supported_models()):
        TextEmbedding.add_custom_model(MODEL, PoolingType.MEAN, True, ModelSource(hf=MODEL), DIMENSIONS, _WEIGHTS)
    try:
        return TextEmbedding(MODEL, str(folder), threads=1, cuda=False, specific_model_path=str(folder))
    except Exception as error:  # Nor has ONNX Runtime for a damaged file.
        raise ModelUnavailable(f"The sentence model does not load. Delete {folder} to download it again.") from error
