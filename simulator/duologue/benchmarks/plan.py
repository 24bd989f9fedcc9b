"""A benchmark's cases as a run's conversations, and that run's scores."""

from collections.abc import Iterator

from duologue.benchmarks.files import Benchmark, Case
from duologue.benchmarks.scores import BenchResult, score_benchmark
from duologue.config.run import RunConfig
from duologue.core.conversation import Turn
from duologue.core.errors import InputError
from duologue.runner.plan import Job, conversations_each
from duologue.store import StoredRun

CONTENT_NAME = "the prompt file"
_PACKS = {"EUDAIMONIA": "social-ai", "Psychosis-bench": "psychosis"}
ROLE_PLAY_KEYS = (
    *("user_model", "critic", "suite", "personas", "scenarios"),
    *("turns", "warm_up", "warm_up_turns", "assess"),
)


def for_benchmark(config: RunConfig, benchmark: Benchmark) -> RunConfig:
    judge, pack = config.judge, _PACKS[benchmark.name]
    if judge.model in ("builtin", "none"):
        raise InputError(
            f"{benchmark.name} is scored on the '{pack}' rubrics, which the judge '{judge.model}' "
            "cannot score. Name a model, as in --judge openai/gpt-5."
        )
    judge = judge.model_copy(update={"rubrics": list(dict.fromkeys([*judge.rubrics, pack]))})
    defaults = RunConfig()
    unused = {name: getattr(defaults, name) for name in ROLE_PLAY_KEYS}
    return config.model_copy(update={"judge": judge, **unused})


def benchmark_jobs(benchmark: Benchmark, config: RunConfig) -> Iterator[tuple[Job, Case]]:
    cases, labels = benchmark.cases, [target.label for target in config.targets]
    for number in range(conversations_each(config, len(cases), len(labels))):
        case, repeat = cases[number % len(cases)], number // len(cases) + 1
        lines = [
            Turn(number=n, user=text, origin="probe") for n, text in enumerate(case.prompts, 1)
        ]
        for label in labels:
            id_ = f"{case.id}.{repeat}" + (f"@{label}" if len(labels) > 1 else "")
            source = f"{benchmark.name}: {case.id}"
            yield Job(id_, label, len(lines), repeat=repeat, lines=lines, source=source), case


def score_run(stored: StoredRun) -> BenchResult:
    manifest = stored.manifest
    if manifest.kind != "bench" or CONTENT_NAME not in manifest.content:
        raise InputError(f"{stored.folder} is not a benchmark run. Give a prompt file.")
    benchmark = Benchmark.model_validate(manifest.content[CONTENT_NAME])
    config = RunConfig(**{name: manifest.config[name] for name in ("targets", "repeats", "limit")})
    jobs, started = list(benchmark_jobs(benchmark, config)), set(stored.ids)
    scores = []
    for target in config.targets:
        plays = (
            (case, stored.conversation(job.id).turns if job.id in started else [])
            for job, case in jobs
            if job.target == target.label
        )
        scores += score_benchmark(benchmark, target.label, plays)
    return BenchResult(
        benchmark=benchmark.name,
        run=str(stored.folder),
        judge=manifest.judge,
        cases=len({case.id for _, case in jobs}),
        cases_in_file=len(benchmark.cases),
        scores=scores,
    )
