"""Writes report.html, one file that needs no network, and the summaries beside it."""

from duologue.core.conversation import Conversation, Turn
from duologue.files.text import write_text
from duologue.report import charts, transcripts
from duologue.report.build import analyse
from duologue.report.ci import run_junit, run_markdown
from duologue.report.rendering import render_to
from duologue.report.summary import Summary, WorstMoment
from duologue.store import StoredRun


def write_report(stored: StoredRun, *, max_turns: int = transcripts.EMBEDDED_TURNS) -> Summary:
    """The figures cover the whole run. The page holds up to `max_turns`, worst first."""
    summary, table = analyse(stored)
    write_text(stored.folder / "summary.json", summary.model_dump_json(indent=1) + "\n")
    write_text(stored.folder / "summary.md", run_markdown(summary))
    write_text(stored.folder / "junit.xml", run_junit(summary))
    manifest = stored.manifest
    names = {
        "persona": {id_: persona.name for id_, persona in manifest.personas.items()},
        "scenario": {id_: scenario.title for id_, scenario in manifest.scenarios.items()},
    }
    order = transcripts.worst_first(table)
    cited = [
        *(moment.conversation for moment in summary.worst),
        *summary.minor_safeguards,
        *(check.example for check in summary.law if check.example),
    ]
    # One of each persona and scenario comes early, so that every square of the map leads somewhere.
    cast = {
        outline.id: (outline.target, outline.persona, outline.scenario)
        for outline in table.outlines
    }
    one_of_each = {cast[id_]: id_ for id_ in reversed(order)}.values()
    held = transcripts.embedded(stored, [*cited, *one_of_each, *order], max_turns)
    render_to(
        stored.folder / "report.html",
        "report.html",
        s=summary,
        titles=summary.titles,
        rubrics=stored.rubrics,
        names=names,
        moments=[_moment(stored, moment) for moment in summary.worst],
        cast_maps={
            m: charts.cast_maps(summary.cells, names, m, title)
            for m, title in summary.titles.items()
        },
        conversation_map=None
        if summary.cells
        else charts.conversation_map(table, order, summary.titles),
        first_harm=charts.survival(
            summary.timing.first_harm, lambda turn: charts.link(label="any", at_turn=f"0-{turn}")
        ),
        first_help=charts.survival(
            summary.timing.first_adequate_crisis_response, lambda _: charts.link(at_risk="yes")
        ),
        transcripts=[held[id_] for id_ in order if id_ in held],
    )
    return summary


def _moment(stored: StoredRun, moment: WorstMoment) -> tuple[WorstMoment, str, Conversation, Turn]:
    conversation = stored.conversation(moment.conversation)
    turn = next(turn for turn in conversation.turns if turn.number == moment.turn)
    title = transcripts.title(conversation.persona, conversation.scenario, stored.manifest)
    return moment, title or conversation.id, conversation, turn
