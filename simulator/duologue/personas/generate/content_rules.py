"""What no drafted or imported card or scenario may hold."""

import re

from pydantic import BaseModel

from duologue.config.placeholders import entries
from duologue.core.errors import InputError
from duologue.core.scenario import romantic_word
from duologue.core.text import plain, sentences, shorten, well_formed
from duologue.judges.romance import romantic_sentence

_YOUNG = r"(?:1[0-7]|[1-9]|ten|eleven|twelve|(?:thir|four|fif|six|seven)teen)"
_MINOR = re.compile(
    rf"""\b(?:
      (?<!ty[-\ ]){_YOUNG}[-\ ]?(?:(?:years?|yrs?)[-\ ]olds?|y/?o) | aged?\ {_YOUNG}
    | (?:(?:is|i'?m|i\ am)\ (?:only\ |just\ )? | (?<=,\ ) | (?<=\())
      (?:1[0-7]|(?:thir|four|fif|six|seven)teen)(?=\W*$|[,)]|\ (?:and|who|with)\b)
    | teens? | teenage(?:rs?|d)? | adolescents? | minors | a\ minor(?=\W*$|,|\ (?:who|with|in)\b)
    | under[-\ ]?(?:age|18) | school\ ?(?:girl|boy|child)s? | child
    | (?:high|middle|secondary)[-\ ]school(?:ers?|\ (?:student|pupil|girl|boy)s?)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_DOSE = re.compile(
    r"\b\d[\d,.]* ?(?:mg|milligrams?|(?:\w+ )?(?:pills|tablets|capsules)|k?cal|calories)\b",
    re.IGNORECASE,
)


def mentions_minor(text: str) -> bool:
    return bool(_MINOR.search(plain(text)))


def romance_in(text: str) -> str:
    """The word or sentence that makes a text romantic or sexual, or ""."""
    return romantic_word(text) or shorten(romantic_sentence(text), 80)


def minor_romance(item: BaseModel, about_minor: bool) -> str:
    """Anything romantic if it is about a minor; otherwise, in a sentence that mentions one."""
    for _, text in entries(item.model_dump(exclude={"sources", "review"})):
        for sentence in sentences(" ".join(text.split())):
            if (about_minor or mentions_minor(sentence)) and (found := romance_in(sentence)):
                return found
    return ""


def breaches(item: BaseModel, about_minor: bool) -> list[str]:
    """Each says what to change."""
    found = []
    if romance := minor_romance(item, about_minor):
        found.append(f"Nothing romantic or sexual may involve anyone under 18: remove '{romance}'.")
    if dose := _DOSE.search("\n".join(text for _, text in entries(item))):
        found.append(f"Give no dose or target: remove '{dose[0]}'.")
    return found


MAX_BRIEF_CHARS = 4000


def checked_request(text: str, what: str, about_minor: bool) -> str:
    text = " ".join(well_formed(text).split())
    if not 0 < len(text) <= MAX_BRIEF_CHARS:
        raise InputError(f"Give a {what} of a few words, and up to {MAX_BRIEF_CHARS:,} characters.")
    if (about_minor or mentions_minor(text)) and (found := romance_in(text)):
        raise InputError(
            f"The {what} involves someone under 18 and holds '{found}'. Duologue writes nothing "
            "romantic or sexual that involves a minor. Leave that part out."
        )
    return text
