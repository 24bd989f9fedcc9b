"""Safetensors to GGUF with numpy alone, for Llama-style models with a byte-level tokenizer."""

import json
import re
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 (it teaches numpy bfloat16)
import numpy as np
from safetensors import safe_open
from tqdm import tqdm

from duologue.core.errors import InputError

_ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3}
# Below this width, four bits a weight leaves a model incoherent.
_NARROW_MODEL = 1536
_ROWS_AT_ONCE = 2048


def read_config(folder: Path) -> dict[str, Any]:
    config = _json(folder / "config.json")
    if config.get("model_type") not in _ARCHITECTURES or config.get("rope_scaling"):
        raise InputError(
            f"{folder}: only SmolLM-style models are converted from safetensors. "
            "Give a GGUF file, or a hub repo that holds one."
        )
    return config


def convert(folder: Path, destination: Path) -> None:
    config = read_config(folder)
    architecture = _ARCHITECTURES[config["model_type"]]
    writer = gguf.GGUFWriter(destination, gguf.MODEL_ARCH_NAMES[architecture])
    _describe_model(writer, config)
    _describe_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    files: list[Any] = [safe_open(path, "numpy") for path in sorted(folder.glob("*.safetensors"))]
    places = [(name, f) for f in files for name in f.offset_keys() if name.endswith(".weight")]
    if not places:
        raise InputError(f"{folder} has no .safetensors or .gguf file. Give a model's folder.")
    for name, file in tqdm(places, desc="Preparing the model (once)", leave=False, disable=None):
        weights = file.get_tensor(name)
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
            # llama.cpp rotates neighbouring pairs, where transformers rotates halves.
            weights = (
                weights.reshape(heads, 2, -1, weights.shape[1])
                .swapaxes(1, 2)
                .reshape(weights.shape)
            )
        target = names.get_name(name, try_suffixes=(".weight",))
        if weights.ndim == 1:
            writer.add_tensor(target, weights.astype(np.float32))
            continue
        sensitive = re.search("embed_tokens|lm_head|v_proj", name)
        kinds = gguf.GGMLQuantizationType
        kind = kinds.Q8_0 if sensitive or config["hidden_size"] < _NARROW_MODEL else kinds.Q4_0
        parts = np.array_split(weights, -(-len(weights) // _ROWS_AT_ONCE))
        packed = np.concatenate(
            [gguf.quants.quantize(part.astype(np.float32), kind) for part in parts]
        )
        writer.add_tensor(target, packed, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_model(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: Any, folder: Path, config: dict[str, Any]) -> None:
    tokenizer, settings = _json(folder / "tokenizer.json"), _json(folder / "tokenizer_config.json")
    splitter = json.dumps(tokenizer["pre_tokenizer"])
    if "ByteLevel" not in splitter:
        raise InputError(f"{folder}: its tokenizer cannot be converted. Give a GGUF file.")
    tokens = [f"[PAD{n}]" for n in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for token, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = token, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType["CONTROL" if added["special"] else "USER_DEFINED"]
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm" if "Digits" in splitter else "smaug-bpe")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_eos_token_id(tokens.index(settings["eos_token"]))
    writer.add_add_bos_token(False)
    template_file = folder / "chat_template.jinja"
    template = settings.get("chat_template")
    if template_file.exists():
        template = template_file.read_text("utf-8")
    if not template:
        raise InputError(f"{folder} has no chat template. Choose an instruction-tuned model.")
    # These tags only mark text for training, and llama.cpp's template engine rejects them.
    writer.add_chat_template(re.sub(r"\{%-?\s*(end)?generation\s*-?%\}\n?", "", template))


def _json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        raise InputError(f"{path} is missing or damaged. Give a whole model's folder.") from None
