"""The targets that `preset` names, from presets.yaml."""

from pathlib import Path
from typing import Any

import yaml

PRESETS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)


def overlaid(base: Any, own: Any) -> Any:
    """`own` on top of `base`, group by group."""
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: overlaid(base.get(key), value) for key, value in own.items()}
