"""What every record shares."""

import hashlib
import json
import os
from functools import singledispatch
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

from duologue.core.lenient import Lenient

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Strict(Lenient):
    """Something a person wrote: an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Record(BaseModel):
    """Something Duologue stored."""

    model_config = ConfigDict(use_attribute_docstrings=True)


@singledispatch
def notebook_view(record: BaseModel) -> str | None:
    """How a notebook shows a record, if not as plain text. `analysis.display` adds the views."""
    return None


def fingerprint(*parts: Any) -> str:
    """A short, stable hash. Defaults are left out, so a new optional field changes no hash."""

    def plain(value: BaseModel) -> Any:
        return value.model_dump(mode="json", exclude_defaults=True)

    encoded = json.dumps(parts, sort_keys=True, default=plain).encode()
    return hashlib.sha256(encoded).hexdigest()[:16]


PathLike = str | os.PathLike[str]
