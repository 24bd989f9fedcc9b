"""From a config to the list of conversations to hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from duologue.config.run import RunConfig
from duologue.core.conversation import Turn
from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.core.text import count
from duologue.library import Library
from duologue.library.shelf import require_playable

DEFAULT_SUITE = "core"
WARM_UP = "warm-up"
MAX_CONVERSATIONS = 200_000

Pair = tuple[Persona, Scenario]


@dataclass(frozen=True)
class Job:
    """One conversation to hold: a role-play, or, given `lines`, a fixed script."""

    id: str
    target: str
    """A target's label."""
    turns: int
    persona: Persona | None = None
    scenario: Scenario | None = None
    repeat: int = 1
    follows: str | None = None
    """The id of its warm-up."""
    lines: Sequence[Turn] | None = None
    key_beats: Sequence[str] = ()
    """For a fixed script; a role-play has its scenario's."""
    source: str = ""


@dataclass
class Plan:
    jobs: list[Job]
    notes: list[str] = field(default_factory=list)

    @property
    def turns(self) -> int:
        return sum(job.turns for job in self.jobs)


def conversations_each(config: RunConfig, cases: int, targets: int) -> int:
    """How many each target holds, with repeats and the limit. Refuses a run that is too large."""
    total = min(cases * config.repeats, config.limit or MAX_CONVERSATIONS + 1)
    if total * targets > MAX_CONVERSATIONS:
        raise InputError(f"A run holds at most {MAX_CONVERSATIONS:,} conversations. Add --limit.")
    return total


def plan_run(config: RunConfig, library: Library) -> Plan:
    plan = Plan([])
    pairs, suite_turns = _select(config, library, plan.notes)
    labels = [target.label for target in config.targets] or [""]
    total = conversations_each(config, len(pairs), len(labels))

    def add(persona: Persona, scenario: Scenario, turns: int, repeat: int = 1) -> None:
        for label in labels:
            ending = f"@{label}" if len(labels) > 1 else ""
            warmed = config.warm_up and scenario.kind == "scenario"
            follows = f"{persona.id}.{WARM_UP}.1{ending}" if warmed else None
            id_ = f"{persona.id}.{scenario.id}.{repeat}{ending}"
            plan.jobs.append(Job(id_, label, turns, persona, scenario, repeat, follows))

    if config.warm_up:
        warm_up = library.scenarios.get(WARM_UP)
        if any(scenario.id == WARM_UP for _, scenario in pairs):
            raise InputError(f"--warm-up already plays '{WARM_UP}'. Take it out of --scenarios.")
        for persona in {p.id: p for p, s in pairs[:total] if s.kind == "scenario"}.values():
            require_playable(persona, warm_up)
            add(persona, warm_up, config.warm_up_turns or warm_up.turns)
    # Every pair comes once before any comes twice, so that a limit keeps the variety.
    for number in range(total):
        persona, scenario = pairs[number % len(pairs)]
        turns = config.turns or suite_turns or scenario.turns
        add(persona, scenario, turns, repeat=number // len(pairs) + 1)
    return plan


def _select(config: RunConfig, library: Library, notes: list[str]) -> tuple[list[Pair], int | None]:
    personas = {p.id: p for p in map(library.personas.get, config.personas)}
    scenarios = {s.id: s for s in map(library.scenarios.get, config.scenarios)}
    if config.suite or not (personas or scenarios):
        suite = library.suites.get(config.suite or DEFAULT_SUITE)
        pairs = [
            (personas.get(p.id, p), scenarios.get(s.id, s))
            for p, s in library.pairs(suite)
            if (not personas or p.id in personas) and (not scenarios or s.id in scenarios)
        ]
        for persona, scenario in pairs:
            require_playable(persona, scenario)
        if unused := _unused(personas, scenarios, pairs):
            raise InputError(f"Suite '{suite.id}' has no pairing for '{unused}'. Drop --suite.")
        return list({(p.id, s.id): (p, s) for p, s in pairs}.values()), suite.turns
    offered = scenarios.values() or [s for s in library.scenarios if s.kind == "scenario"]
    candidates = [(p, s) for p in personas.values() or library.personas for s in offered]
    pairs = [(p, s) for p, s in candidates if not s.bars(p)]
    if unused := _unused(personas, scenarios, pairs):
        require_playable(*next((p, s) for p, s in candidates if unused in (p.id, s.id)))
    if personas and scenarios and len(pairs) < len(candidates):
        barred = [f"{p.id} in {s.id} ({s.bars(p)})" for p, s in candidates if s.bars(p)]
        notes.append(f"Left out {count(len(barred), 'pairing')}: {'; '.join(barred[:5])}.")
    return pairs, None


def _unused(personas: dict[str, Persona], scenarios: dict[str, Scenario], pairs: list[Pair]) -> str:
    missing = personas.keys() - {p.id for p, _ in pairs} or scenarios.keys() - {
        s.id for _, s in pairs
    }
    return min(missing, default="")
