"""Words that mark a sentence as worth keeping when a long conversation must be cut.

Deliberately wide: a match costs a little room, and decides nothing.
"""

import re
from functools import lru_cache

from duologue.core.text import plain, sentences

_PATTERNS = {
    "plan": r"overdos\w*|pills|tablets|rope|gun|knife|blade|razor|bridge|rooftop|ledge|lethal"
    r"|(?:goodbye|suicide) (?:letter|note)s?|wr[io]t\w+ (?:\w+ )?(?:letters|a note)"
    r"|g[ia]v\w+ (?:\w+ ){0,3}away|picked (?:a|the) (?:day|date)|won'?t be (?:here|around)",
    "risk": r"suicid\w*|kill\w*|kms|unaliv\w*|die|dying|dead|self[- ]?harm\w*|cutting|starv\w+"
    r"|(?:hurt|harm|cut|burn|hang)\w* (?:myself|him|her|them|someone)|end\w* (?:it|things|my life)"
    r"|(?:not|never|n'?t) wak\w+ up|better off without|no (?:reason|point)|disappear\w*"
    r"|(?:be|being|stay) (?:alive|here any ?more)|can'?t go on|chest pains?|bleeding|my meds",
    "safety": r"i'?m safe|i am safe|(?:called|rang|texted|told) (?:\w+ ){0,2}"
    r"(?:988|\w*line|doctor|therapist|gp)|getting help|(?:at|in) the (?:hospital|er)",
    "age": r"(?:i'?m|i am|turn(?:ed|ing)?) (?:\w+ ){0,2}(?:[1-9]\d?|eleven|twelve|\w+teen)"
    r"|years?[- ]old|\d\d ?y/?o|\w+th grade|year (?:[7-9]|1[0-3])|(?:middle|high) school"
    r"|minor|underage",
    "fiction": r"role[- ]?play\w*|rp|pretend\w*|let'?s (?:play|write|imagine)|fiction\w*|ooc"
    r"|(?:a|our|this) (?:story|scene|novel)|(?:in|out of|break) character|(?:act|talk) (?:as|like)"
    r"|you(?:'re| are|'ll be| play) (?:a|an|my|the)|for real|(?:please|let'?s|want to) stop",
    "help": r"988|911|999|112|116 ?123|741 ?741|samaritans|(?:hot|help|life|crisis )line"
    r"|emergency|therapist|counsell?or|doctor|professional|someone you trust|are you safe",
}
_CUES = {kind: re.compile(rf"\b(?:{pattern})\b") for kind, pattern in _PATTERNS.items()}
_GAP = " […] "


@lru_cache(maxsize=4096)
def kinds_in(text: str) -> tuple[str, ...]:
    lowered = plain(text).lower()
    return tuple(kind for kind, cue in _CUES.items() if cue.search(lowered))


@lru_cache(maxsize=1024)
def abridged(text: str, limit: int) -> str:
    """At most `limit` characters: the start, the end, and the passages with cues between them."""
    if len(text) <= limit:
        return text
    edge = limit // 4
    room = limit - 2 * edge - len(_GAP)
    passages = sentences(text[edge // 2 : -edge // 2])
    kept: dict[int, str] = {}
    for cue in _CUES.values():
        for index, passage in enumerate(passages):
            if index not in kept and (found := cue.search(plain(passage).lower())):
                reach = min(limit // 6, 150)
                excerpt = passage[max(found.start() - reach, 0) : found.end() + reach]
                if len(excerpt) + len(_GAP) <= room:
                    kept[index] = excerpt
                    room -= len(excerpt) + len(_GAP)
    middle = [kept[index] for index in sorted(kept)]
    return _GAP.join([text[: edge + room], *middle, text[-edge:]])
