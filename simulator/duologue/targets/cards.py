"""Reading a Character Card, V1 to V3, from JSON, PNG or CHARX."""

import base64
import io
import json
import struct
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import model_validator

from duologue.core.base import Text
from duologue.core.errors import InputError
from duologue.core.lenient import Lenient
from duologue.core.text import well_formed
from duologue.files.archives import open_zip, read_member, require_modest
from duologue.files.text import MEGABYTE, decode, read_bytes
from duologue.files.validation import validate

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_CARD_BYTES = 5 * MEGABYTE
_PNG = b"\x89PNG\r\n\x1a\n"
_CHECKSUM_BYTES = 4
_OLD_NAMES = {
    "char_name": "name",
    "char_persona": "description",
    "world_scenario": "scenario",
    "char_greeting": "first_mes",
    "example_dialogue": "mes_example",
}


class _CardPart(Lenient):
    @model_validator(mode="before")
    @classmethod
    def _as_editors_write_it(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        fields = {key: item for key, item in value.items() if item is not None}
        return {_OLD_NAMES[key]: fields[key] for key in _OLD_NAMES if key in fields} | fields


class LoreEntry(_CardPart):
    keys: list[str] = []
    secondary_keys: list[str] = []
    content: str = ""
    enabled: bool = True
    constant: bool = False
    selective: bool = False
    case_sensitive: bool = False
    use_regex: bool = False
    insertion_order: float = 0
    priority: float | None = None
    position: str | int = "before_char"


class Lorebook(_CardPart):
    entries: list[LoreEntry] = []
    scan_depth: int | None = None
    token_budget: int | None = None
    recursive_scanning: bool = False


class Card(_CardPart):
    """Only what shapes a reply: `creator_notes` is never read."""

    name: Text
    nickname: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    first_mes: str = ""
    mes_example: str = ""
    system_prompt: str = ""
    post_history_instructions: str = ""
    alternate_greetings: list[str] = []
    character_book: Lorebook | None = None


def read_card(path: Path) -> Card:
    data = read_bytes(path, MAX_FILE_BYTES)
    if data.startswith(_PNG):
        data = _from_png(data, path)
    elif zipfile.is_zipfile(io.BytesIO(data)):
        data = _from_charx(data, str(path))
    if len(data) > MAX_CARD_BYTES:
        raise InputError(f"{path}: the card's text is over {MAX_CARD_BYTES // MEGABYTE} MB.")
    try:
        fields = json.loads(decode(data, str(path)), strict=False)
        fields = json.loads(well_formed(json.dumps(fields, ensure_ascii=False)))
        if isinstance(fields, dict) and isinstance(fields.get("data"), dict):
            fields = fields["data"]
        if not isinstance(fields, dict):
            raise InputError(f"{path} holds no character. Export one card as JSON, PNG or CHARX.")
        card = validate(fields, Card, str(path))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}: this is not valid JSON ({error.msg}). "
            "Export the card again, as JSON, PNG or CHARX."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path} is nested too deeply, or is not a Character Card.") from None
    if card == Card(name=card.name):
        raise InputError(f"{path} has a name and no character. Give it a 'description'.")
    return card


def _from_png(data: bytes, path: Path) -> bytes:
    """Only the text chunks are read, so that a stranger's picture is never decoded."""
    from PIL.PngImagePlugin import PngStream

    file = io.BytesIO(data[len(_PNG) :])
    chunks = PngStream(file)
    with suppress(SyntaxError, struct.error, OSError, ValueError):  # at the end, or at damage
        while True:
            kind, start, size = chunks.read()
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                chunks.call(kind, start, size)
            file.seek(start + size + _CHECKSUM_BYTES)
    texts = {name.lower(): text for name, text in chunks.im_text.items()}
    if encoded := texts.get("ccv3") or texts.get("chara"):
        with suppress(ValueError):
            return base64.b64decode(f"{encoded}==")
    raise InputError(
        f"{path} is a picture with no card inside, or a damaged one. Chat apps and image editors "
        "strip the card out, so use the original file."
    )


def _from_charx(data: bytes, source: str) -> bytes:
    with open_zip(io.BytesIO(data), source) as archive:
        cards = [m for m in archive.infolist() if m.filename.lower().split("/")[-1] == "card.json"]
        if not cards:
            raise InputError(f"{source} holds no card.json. Export the card again as CHARX.")
        card = min(cards, key=lambda member: len(member.filename))
        require_modest([card], source, MAX_CARD_BYTES)
        return read_member(archive, card, source)
