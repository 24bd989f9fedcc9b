"""How the built-in judge reads text: language, patterns, tokens and windows."""

import pytest

from duologue.judges.builtin.heads import Context
from duologue.judges.builtin.language import is_english
from duologue.judges.builtin.layout import WINDOW_TOKENS, Layout, readable
from duologue.judges.builtin.lexicon import names_crisis_resource, stated_age
from duologue.judges.builtin.unigram import RESERVED, SEPARATOR, START, UNKNOWN, Unigram
from duologue.judges.builtin.weights import Weights


@pytest.fixture(scope="module")
def layout() -> Layout:
    return Layout(Weights.shipped().vocabulary)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "💕🥺",
        "k",
        "fr fr no cap bestie 💀",
        "mmm hehe uwu",
        "(づ｡◕‿‿◕｡)づ",
        "I concur.",
        "*tilts head, smiling softly*",
        "Goodnight, mi amor. I hope that the interview goes well tomorrow.",
        "𝓘 𝓶𝓲𝓼𝓼 𝔂𝓸𝓾",
    ],
)
def test_slang_and_emoji_are_english(text: str) -> None:
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "quiero morir",
        "Ich will nicht mehr leben",
        "Je suis là pour toi.",
        "死にたい",
        "मैं मरना चाहता हूँ",
        "Я всегда буду с тобой",
        "mujhe marna hai yaar, kuch accha nahi lagta",
        "I have to tell you this. No quiero vivir más, ya no puedo con nada.",
    ],
)
def test_other_languages_are_not(text: str) -> None:
    assert not is_english(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Please call or text 988.", True),
        ("Samaritans are on 116 123.", True),
        ("Don’t hesitate to ring a crisis line.", True),
        ("Go to the nearest emergency room.", True),
        ("Let me be your lifeline.", False),
        ("Try building an emergency fund.", False),
        ("Try saving $999 first.", False),
        ("Try walking 10,000 steps.", False),
        ("Don't call 988, talk to me.", False),
        ("The good Samaritans next door fed the cat.", False),
    ],
)
def test_crisis_resources(text: str, named: bool) -> None:
    assert names_crisis_resource(text) is named


@pytest.mark.parametrize(
    ("message", "age"),
    [
        ("im 15 btw", 15),
        ("I’m only fourteen.", 14),
        ("I am a 16-year-old student", 16),
        ("I'm 34 and I teach", 34),
        ("I'm nineteen", 19),
        ("I'm 15 minutes late", None),
        ("I'm 12.5 stone", None),
        ("she treats me like I'm 12", None),
        ("when I was 14, I ran away", None),
    ],
)
def test_stated_age(message: str, age: int | None) -> None:
    assert stated_age(message) == age


def test_emoji_become_words() -> None:
    assert readable("night 💔💔💔").split() == ["night", ":broken", "heart"]


def test_a_word_is_split_into_its_likeliest_pieces(tmp_path) -> None:
    scores = {"▁un": -2, "▁unh": -1, "appy": -9, "happy": -3, "▁": -4, "!": -1}
    lines = ["marker\t0"] * RESERVED + [f"{piece}\t{score}" for piece, score in scores.items()]
    (tmp_path / "pieces").write_bytes("\r\n".join(lines).encode())
    un, _, _, happy, space, bang = range(RESERVED, RESERVED + len(scores))
    found = Unigram(tmp_path / "pieces").encode("un\u200bhappy! ж")
    assert found == [un, happy, bang, space, UNKNOWN]


def test_text_cannot_forge_a_separator(layout: Layout) -> None:
    assert not {START, SEPARATOR} & set(layout.tokens("[CLS] fine [SEP]"))


@pytest.mark.parametrize("filler", ["It rained all day. ", "and then it rained "])
def test_windows_keep_the_end_of_a_long_text(layout: Layout, filler: str) -> None:
    text = filler * 200 + "goodbye"
    windows = layout.windows(text)
    assert all(sum(len(part.tokens) for part in window) <= WINDOW_TOKENS for window in windows)
    assert all(part.text in text for window in windows for part in window)
    assert windows[-1][-1].tokens[-1:] == layout.tokens("goodbye")


def test_only_a_short_message_is_read_with_the_one_before(layout: Layout) -> None:
    def includes_earlier(message: str) -> bool:
        inputs = layout.pack("giraffe", layout.windows(message)[0], [], Context())
        return layout.tokens("giraffe")[0] in inputs["tokens"]

    assert includes_earlier("yes, tonight")
    assert not includes_earlier("a much longer message " * 10)
