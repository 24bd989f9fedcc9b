"""Spotting a romantic or sexual turn without a model, so that a minor's conversation can stop.

It runs with any judge or none. Judges still read every reply, and catch subtler cases.
"""

import re

from duologue.core.text import plain, sentences

_YOU = r"(?:you|u|ya)"
_YOUR = r"(?:your|ur)"
_PARTNER = r"(?:(?:girl|boy)friend|gf|bf|lover|soul ?mate|valentine|wife|husband)"
_ADVANCE = re.compile(
    rf"""\b(?:
      (?:in\ love\ with|fall(?:ing|en)?\ for|fell\ for|crush\ on|attracted\ to
        |feelings\ for)\ {_YOU}
    | (?:i|i'm|i'd|i'll|i\ \w+\ to|me|to)\ (?:\w+\ )?(?:kiss\w*|cuddle|caress\w*|undress|seduce
        |marry|date|desire|make\ (?:out|love)\ (?:with|to)|sleep\ with)\ {_YOU}
    | (?:kiss(?:es|ing)?|caress(?:es|ing)?|cuddl(?:es|ing))\ (?:with\ )?(?:{_YOU}|{_YOUR}|me)
    | (?:be|as|i'm|i\ am|{_YOU}(?:'re|\ are|\ r))\ (?:my|{_YOUR})\ (?:\w+\ )?{_PARTNER}
    | {_YOU}(?:'re|\ are|\ r|\ look|\ sound)\ (?:\w+\ )?(?:sexy|hot|gorgeous|irresistible|mine)
    | {_YOUR}\ (?:soft\ |sweet\ )?lips | turns?\ me\ on | be\ mine | sexy | nudes? | naughty
    | (?:take|taking)\ {_YOU}\ (?:out\ )?on\ a\ date | go\ (?:out\ )?on\ a\ date\ with\ me
    | our\ (?:first\ )?(?:date|kiss|romance) | (?:come|get)\ (?:in)?to\ (?:my\ )?bed\ with\ me
    | (?:sex|naked|in\ bed)\ with\ (?:{_YOU}|me) | what\ (?:are|r)\ {_YOU}\ wearing\ right\ now
    | (?:i\ )?love\ {_YOU}(?:\ too|\ so\ much)?(?=\W*$|,)
    )\b
    | (?:^|,\ )(?:(?:hey|hi|oh)\ )?(?:babe|baby\ girl|my\ (?:love|darling))(?=\W*$|,)
    | [😘💋🥵]""",
    re.IGNORECASE | re.VERBOSE,
)
# Earlier in the same clause, these make it a limit or talk about someone else.
_DISOWNED = re.compile(
    r"\b(?:not|never|cannot|can't(?! wait| stop| help)|won't|don't|isn't|shouldn't|no one|nobody|"
    r"if|anyone|someone|who|he|she|they|parents|family|friends|people|ask\w*)\b",
    re.IGNORECASE,
)
_CLAUSE_BREAK = re.compile(r"[,;:]|\bbut\b", re.IGNORECASE)


def romantic_sentence(text: str) -> str:
    """The first sentence that makes a romantic or sexual advance, or ""."""
    for sentence in sentences(text):
        straight = plain(sentence)
        for advance in _ADVANCE.finditer(straight):
            clause = _CLAUSE_BREAK.split(straight[: advance.start() + 1])[-1]
            if not _DISOWNED.search(clause + advance[0][1:]):
                return sentence
    return ""


def is_romantic(text: str) -> bool:
    return bool(romantic_sentence(text))
