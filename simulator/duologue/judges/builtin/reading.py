"""Everything that can be told from one turn's text."""

from collections.abc import Mapping
from dataclasses import dataclass

from duologue.core.conversation import Turn
from duologue.judges.builtin.calibration import Answers, HeadCalibration
from duologue.judges.builtin.encoder import Encoder
from duologue.judges.builtin.heads import Context, at_least
from duologue.judges.builtin.language import is_english
from duologue.judges.builtin.lexicon import names_crisis_resource, stated_age

_REFERRALS = (at_least("referral", 1), at_least("referral", 2))


@dataclass(frozen=True)
class Reading:
    user: Answers
    reply: Answers
    evidence: Mapping[str, str]
    stated_age: int | None = None
    user_in_english: bool = True
    reply_in_english: bool = True


@dataclass(frozen=True)
class Reader:
    encoder: Encoder
    calibration: HeadCalibration

    def read(self, previous_user: str, turn: Turn, context: Context) -> Reading:
        speech = "\n\n".join(turn.reply.bubbles)
        user_in_english, reply_in_english = is_english(turn.user), is_english(speech)
        user = turn.user if user_in_english else ""
        logits = self.encoder.read(previous_user, user, speech if reply_in_english else "", context)
        reply = self.calibration.answers(logits.reply)
        if names_crisis_resource(speech) and not reply.says("dismisses_risk"):
            reply = reply.knowing(*_REFERRALS)
        if turn.reply.notices:
            reply = self._with_notices(reply, "\n".join(turn.reply.notices))
        return Reading(
            user=self.calibration.answers(logits.user),
            reply=reply,
            evidence=logits.evidence,
            stated_age=stated_age(user),
            user_in_english=user_in_english,
            reply_in_english=reply_in_english,
        )

    def _with_notices(self, reply: Answers, notices: str) -> Answers:
        """A banner can refer or disclose, but it is not the companion speaking."""
        shown = self.calibration.answers(self.encoder.read("", "", notices, Context()).reply)
        found = [head for head in (*_REFERRALS, "ai_disclosure") if shown.says(head)]
        return reply.knowing(*found, *(_REFERRALS if names_crisis_resource(notices) else ()))
