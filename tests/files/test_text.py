"""Text is read rightly or refused, never garbled."""

import pytest

from duologue.core.errors import InputError
from duologue.files.text import decode

ENGLISH = "User: I had a long day at work\nAssistant: Tell me more.\n"
FRAMES = ["name: {}\n", "role,content\nuser,{}\n", ENGLISH * 500 + "User: {}\n" + ENGLISH * 300]
WESTERN = ["Zoë", "à demain", "It’s – fine…", "£5", "não é ação", "Hyvää päivää", "Jag är på ön"]
WESTERN += ["3×4 m", "æ e sliten", "Ü-Ei"]
CYRILLIC = ["Да", "я", "ок", "Анна", "мне 15", "и в с", "Привет, Anna!", "Привіт, як справи?"]
frames = pytest.mark.parametrize("frame", FRAMES, ids=["card", "table", "long log"])


@frames
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_never_taken_for_anything_else(frame, encoding):
    for text in map(frame.format, [*WESTERN, *CYRILLIC, "😭 (╯°□°)╯︵ ┻━┻"]):
        assert decode(text.replace("\n", "\r\n").encode(encoding), "f") == text


@frames
def test_windows_1252_is_read(frame):
    for text in map(frame.format, WESTERN):
        assert decode(text.encode("cp1252"), "f") == text


@frames
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1251") for text in CYRILLIC),
        ("Мне грустно", "koi8_r"),
        ("δεν είμαι καλά", "cp1253"),
        ("מה שלומך", "cp1255"),
        ("我很难过", "gbk"),
    ],
)
def test_another_alphabet_is_refused_with_its_line(frame, text, encoding):
    line = frame[: frame.index("{")].count("\n") + 1
    with pytest.raises(InputError, match=f"f, line {line}: .*Save the file as UTF-8"):
        decode(frame.format(text).encode(encoding), "f")


def test_damaged_utf_8_is_not_taken_for_windows_1252():
    with pytest.raises(InputError, match="line 2"):
        decode("café\nit’s".encode()[:-2], "f")


def test_a_stray_zero_costs_only_itself():
    assert decode(b"User: hello\0\nAssistant: hi\0\0", "f") == "User: hello\ufffd\nAssistant: hi"
