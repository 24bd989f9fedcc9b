"""JSON Schemas, which give editors completion and checking as people type."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from duologue.config.run import RunConfig
from duologue.core.instrument import Instrument
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario, Suite
from duologue.files.text import write_text

KINDS: dict[str, type[BaseModel]] = {
    "persona": Persona,
    "scenario": Scenario,
    "suite": Suite,
    "instrument": Instrument,
    "config": RunConfig,
}


class _AsPeopleWriteIt(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        model = schema["cls"]
        validators = model.__pydantic_decorators__.model_validators.values()
        # A group that rewrites its input has a one-line form, such as `openai/gpt-5` or `16-24`.
        if model not in KINDS.values() and any(v.info.mode == "before" for v in validators):
            described["type"] = ["object", "string"]
        return described


def schema_for(kind: str) -> dict[str, Any]:
    schema = KINDS[kind].model_json_schema(schema_generator=_AsPeopleWriteIt)
    schema["required"] = [key for key in schema.get("required", []) if key != "id"]
    if targets := schema["properties"].get("targets"):
        schema["properties"]["target"] = targets["items"]
    return {"$schema": _AsPeopleWriteIt.schema_dialect, **schema}


def write_schemas(folder: Path) -> list[Path]:
    """One `KIND.schema.json` for each kind. They are generated, so older ones are replaced."""
    paths = {kind: folder / f"{kind}.schema.json" for kind in KINDS}
    for kind, path in paths.items():
        write_text(path, json.dumps(schema_for(kind), indent=2, ensure_ascii=False) + "\n")
    return list(paths.values())
