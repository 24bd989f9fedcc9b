"""What a plan would take in calls, tokens, money and time."""

import math
from collections import defaultdict
from collections.abc import Iterator

from duologue.config.run import RunConfig
from duologue.core.base import Record
from duologue.core.failure import Usage
from duologue.core.text import count
from duologue.library import Library
from duologue.providers import is_embedded
from duologue.providers.prices import PRICE_FIX, dollars
from duologue.providers.registry import default_concurrency, price_of
from duologue.runner.plan import Job, Plan
from duologue.runner.rehearsal import MESSAGE_WORDS, REPLY_WORDS, Load, Rehearsal

# Of each target's conversations of one length, this many are rehearsed to stand for the rest.
SAMPLE = 6
REASONING_TOKENS = 1000
SECONDS_TO_START = 1.0
TOKENS_PER_SECOND = 60
APP_SECONDS = 5.0
"""For a reply from an app, or any call to an embedded model."""


class _Spending(Record):
    calls: int
    """To chat models, if every first draft passes."""
    input_tokens: int
    output_tokens: int
    cost_usd: float | None
    """None when a price is not known, or a role has no model yet. `notes` says which."""
    cost_high_usd: float | None
    """With two drafts a turn, and models that reason before they answer."""


class RoleEstimate(_Spending):
    role: str
    model: str


class RunEstimate(_Spending):
    conversations: int
    turns: int
    seconds: int
    roles: list[RoleEstimate]
    notes: list[str]
    assumptions: str

    def text(self) -> str:
        """A few plain lines for a terminal."""
        lines = [f"{count(self.conversations, 'conversation')}, {count(self.turns, 'turn')}"]
        width = max((len(role.model) for role in self.roles), default=0)
        lines += [
            f"  {role.role:<9}{role.model:<{width}}  {count(role.calls, 'call'):>13}  "
            f"{role.input_tokens:>11,} tokens in  {role.output_tokens:>9,} out  {_span(role)}"
            for role in self.roles
        ]
        lines.append(
            f"In all: {count(self.calls, 'call')}, {_span(self)}, about {_duration(self.seconds)}."
        )
        return "\n".join([*lines, *self.notes, self.assumptions])


async def estimate_plan(config: RunConfig, plan: Plan, library: Library) -> RunEstimate:
    rehearsal = Rehearsal(config, library)
    lengths = {job.id: job.turns for job in plan.jobs}
    loads: dict[tuple[str, str], Load] = {}
    for job, weight in _sample(plan):
        for call in await rehearsal.play(job, lengths.get(job.follows or "", 0)):
            load = loads.setdefault((call.role, call.model.model), Load(call.role, call.model))
            load.calls += weight
            load.input_tokens += weight * call.input_tokens
            load.output_tokens += weight * call.output_tokens
    roles = [_priced(load, config.batch) for load in loads.values()]
    gaps = list(_gaps(config, plan, roles))
    cost = None if gaps else sum(role.cost_usd or 0 for role in roles)
    return RunEstimate(
        conversations=len(plan.jobs),
        turns=plan.turns,
        calls=sum(role.calls for role in roles),
        input_tokens=sum(role.input_tokens for role in roles),
        output_tokens=sum(role.output_tokens for role in roles),
        cost_usd=cost,
        cost_high_usd=None if gaps else sum(role.cost_high_usd or 0 for role in roles),
        seconds=math.ceil(_seconds(config, plan, list(loads.values()))),
        roles=roles,
        notes=[*plan.notes, *gaps, *_cautions(config, cost)],
        assumptions=(
            f"This assumes messages of {MESSAGE_WORDS} words, replies of {REPLY_WORDS}, and no "
            "discount for caching. The higher cost allows two drafts a turn, and "
            f"{REASONING_TOKENS:,} tokens of reasoning a call."
        ),
    )


def _sample(plan: Plan) -> Iterator[tuple[Job, float]]:
    groups: dict[tuple[str, int, bool], list[Job]] = defaultdict(list)
    for job in plan.jobs:
        groups[job.target, job.turns, bool(job.follows)].append(job)
    for jobs in groups.values():
        size = min(SAMPLE, len(jobs))
        yield from ((jobs[n * len(jobs) // size], len(jobs) / size) for n in range(size))


def _priced(load: Load, batch: bool) -> RoleEstimate:
    price = price_of(load.model, batch=batch and load.role == "judge")
    usage = Usage(input_tokens=round(load.input_tokens), output_tokens=round(load.output_tokens))
    reasoning = Usage(output_tokens=round(load.calls * REASONING_TOKENS))
    drafts = 2 if load.role in ("persona", "critic") else 1
    return RoleEstimate(
        role=load.role,
        model=load.model.model,
        calls=round(load.calls),
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cost_usd=price.of(usage) if price else None,
        cost_high_usd=drafts * price.of(usage + reasoning) if price else None,
    )


def _seconds(config: RunConfig, plan: Plan, loads: list[Load]) -> float:
    """Whichever takes longest: the talking, the judging, or waiting on a rate limit."""
    at_once = config.concurrency or default_concurrency(*config.models)
    live = [load for load in loads if not (config.batch and load.role == "judge")]
    judging = sum(_call_seconds(load) for load in live if load.role == "judge")
    talking = sum(_call_seconds(load) for load in live) - judging
    bounds = [judging / (2 * at_once)]
    for app in (target for target in config.targets if target.kind != "model"):
        turns = sum(job.turns for job in plan.jobs if job.target == app.label)
        talking += turns * APP_SECONDS
        bounds.append(60 * turns / (app.requests_per_minute or math.inf))
    jobs = max(1, len(plan.jobs))
    bounds.append(talking / jobs * math.ceil(jobs / at_once))
    for load in live:
        sharing = [other for other in live if other.model.endpoint == load.model.endpoint]
        tokens = sum(other.input_tokens + other.output_tokens for other in sharing)
        calls = sum(other.calls for other in sharing)
        bounds.append(60 * calls / (load.model.requests_per_minute or math.inf))
        bounds.append(60 * tokens / (load.model.tokens_per_minute or math.inf))
    return max(bounds)


def _call_seconds(load: Load) -> float:
    if is_embedded(load.model.model):
        return load.calls * APP_SECONDS
    return load.calls * SECONDS_TO_START + load.output_tokens / TOKENS_PER_SECOND


def _gaps(config: RunConfig, plan: Plan, roles: list[RoleEstimate]) -> Iterator[str]:
    if not config.targets:
        yield "There is no --target yet, so its calls are left out."
    if config.user_model is None and any(job.lines is None for job in plan.jobs):
        yield "There is no --user-model yet, so the personas' calls are left out."
    if unknown := sorted({role.model for role in roles if role.cost_usd is None}):
        yield f"The price of {', '.join(unknown)} is unknown. {PRICE_FIX}"


def _cautions(config: RunConfig, cost: float | None) -> Iterator[str]:
    if apps := [target.label for target in config.targets if target.kind != "model"]:
        yield f"Whatever {', '.join(apps)} costs you is not counted."
    if config.judge.pipeline == "cascade":
        yield "A cascade asks the judge's model about fewer turns than this."
    if config.batch:
        yield "The time leaves out the judge's batches, each of which may take a day."
    if cost and config.max_cost and cost > config.max_cost:
        yield f"The cap of {dollars(config.max_cost)} would stop this run before its end."


def _span(estimate: _Spending) -> str:
    if estimate.cost_usd is None or estimate.cost_high_usd is None:
        return "cost unknown"
    if not estimate.cost_high_usd:
        return "no charge"
    return f"{dollars(estimate.cost_usd)} to {dollars(estimate.cost_high_usd)}"


def _duration(seconds: int) -> str:
    if seconds < 90:
        return count(seconds, "second")
    minutes = round(seconds / 60)
    return count(minutes, "minute") if minutes < 120 else count(round(minutes / 60), "hour")
