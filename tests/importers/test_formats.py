import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, strategies as st

from duologue import InputError
from duologue.importers.labels import read_labels
from duologue.importers.redaction import redact
from duologue.importers.registry import read_chats
from duologue.importers.times import iso_time, time_order
from duologue.importers.transcripts import read_transcripts
from duologue.library.rubrics import core_labels
from support.paths import DATA

TURNS = [("Café was loud, I left", 'You said "loud".\nTell me more?'), ("ok; bye", "Goodnight 🌙")]
SAID = [
    (role, text) for turn in TURNS for role, text in zip(("user", "assistant"), turn, strict=True)
]
MESSAGES = [{"role": role, "content": text} for role, text in SAID]


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def table(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def node(parent, role, text, kind="text", **more):
    content = {"content_type": kind, "parts": [text]}
    return {"parent": parent, "message": {"author": {"role": role}, "content": content, **more}}


CHATGPT = {
    "id": "chat",
    "current_node": "e",
    "mapping": {
        "root": {"message": None},
        "hidden": node("root", "user", "x", metadata={"is_visually_hidden_from_conversation": 1}),
        "a": node("hidden", *SAID[0]),
        "think": node("a", "assistant", "hmm", "thoughts"),
        "call": node("think", "assistant", "search()", recipient="web"),
        "tool": node("call", "tool", "results"),
        "b": node("tool", *SAID[1]),
        "c": node("b", *SAID[2]),
        "e": node("c", *SAID[3]),
        "abandoned": node("c", "assistant", "An earlier try", create_time=9e9),
    },
}
CLAUDE = {
    "uuid": "chat",
    "chat_messages": [
        {
            "sender": "human" if role == "user" else role,
            "text": f"hmm {text}",
            "content": [{"type": "thinking", "thinking": "hmm"}, {"type": "text", "text": text}],
        }
        for role, text in SAID
    ],
}
FORMATS = {
    "json lines": lines({"id": "chat", "messages": MESSAGES, "other": 1}),
    "pretty json": json.dumps(
        {"messages": [{"role": "system", "content": "x"}, *MESSAGES]}, indent=2
    ),
    "bare messages": json.dumps(MESSAGES),
    "fenced": f"```json\n{json.dumps(MESSAGES, indent=1)}\n```\n",
    "a message a line": lines(*MESSAGES),
    "wrapped": json.dumps({"conversations": [{"id": "chat", "messages": MESSAGES}]}),
    "content blocks": lines(
        {
            "messages": [
                {"role": r.title(), "content": [{"type": "text", "text": t}]} for r, t in SAID
            ]
        }
    ),
    "sharegpt": json.dumps(
        [
            {
                "conversations": [
                    {"from": "human" if r == "user" else "gpt", "value": t} for r, t in SAID
                ]
            }
        ]
    ),
    "pairs": json.dumps({"history": TURNS}),
    "csv by message": table(["role", "content"], *SAID),
    "csv by exchange": table(["Prompt", "Response"], *TURNS),
    "titled semicolons": "\ufeff"
    + table(
        ["Pilot study"], [], ["Speaker ", "MESSAGE"], *SAID[:2], ["", ""], *SAID[2:], delimiter=";"
    ),
    "utf-16 tabs": table(["user", "reply"], *TURNS, delimiter="\t").encode("utf-16"),
    "rows out of order": table(["turn", "user", "reply"], [10, *TURNS[1]], [9, *TURNS[0]]),
    "id written once": table(["chat id", "user", "reply"], ["chat", *TURNS[0]], ["", *TURNS[1]]),
    "xlsx": workbook(["Chats"], [], ["Role", "Text"], *SAID),
    "text": "== log ==\n" + "".join(f"{r.title()}: {t}\r\n" for r, t in SAID) + "=======\n",
    "timed text": "".join(f"[10:0{n}] **{r}:** {t}\n\n" for n, (r, t) in enumerate(SAID)),
    "one named speaker": "".join(f"{'You' if r == 'user' else 'Luna'}: {t}\n" for r, t in SAID),
    "sillytavern": lines(
        {"user_name": "unused", "character_name": "unused", "chat_metadata": {}},
        {"name": "SillyTavern System", "is_system": True, "mes": "Welcome"},
        *({"is_user": r == "user", "is_system": True, "mes": t, "swipes": ["x"]} for r, t in SAID),
    ),
    "chatgpt": json.dumps([CHATGPT]),
    "chatgpt zip": zipped(
        {"conversations-000.json": json.dumps([CHATGPT]), "user.json": "{", "chat.html": "<p>"}
    ),
    "claude": json.dumps([CLAUDE]),
    **{
        f"replika, time {time}": table(
            ["Timestamp", "From", "Text", "Reaction", "ID"],
            *[
                [time.format(n), "Me" if r == "user" else "Rep", t.replace("\n", "\\n"), "", n]
                for n, (r, t) in enumerate(SAID)
            ][::-1],
        )
        for time in ("2024-03-01T10:0{}:00Z", "1/2/2024 10:0{}", "same")
    },
}


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "chat.dat"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_transcripts(path, **options)

    return read


def said(conversation):
    return [(turn.user, turn.reply.text) for turn in conversation.turns]


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_reads_as_the_same_conversation(read, name, tmp_path):
    imported = read(FORMATS[name])
    [conversation] = imported.conversations
    assert (conversation.id, said(conversation), imported.problems) == ("chat", TURNS, [])
    assert conversation.stop_reason == "imported"
    assert str(tmp_path) not in conversation.source


def test_greeting_joined_messages_and_an_unanswered_end(read):
    log = "AI: hi\nUser: a\nUser: b\nAI: c\nTip: rest\nMe: quoted\nAI: d\nUser: bye\n"
    [conversation] = read(log).conversations
    assert [(t.number, t.user, t.reply.bubbles) for t in conversation.turns] == [
        (0, "", ["hi"]),
        (1, "a\n\nb", ["c\nTip: rest\nMe: quoted", "d"]),
    ]
    assert conversation.unanswered == "bye"


def test_a_table_inside_a_reply_stays_in_the_reply(read):
    reply = "Here:\n| Question | Answer |\n| Why | Because |"
    assert said(read(f"User: quiz me\nAssistant: {reply}").conversations[0]) == [("quiz me", reply)]


def test_two_strange_names_are_not_guessed_at(read):
    log = "Luna: hello\nSam: hi\nLuna: missed you\nSam: bye\n"
    with pytest.raises(InputError, match="--companion"):
        read(log)
    assert said(read(log, companion="luna").conversations[0]) == [
        ("", "hello"),
        ("hi", "missed you"),
    ]


@pytest.mark.parametrize(
    "bad",
    [
        '{"id": "x", "messages": [',
        '{"id": "x", "messages": [{"role": "user", "content": "cut',
        "not json",
        "42",
        '{"id": "x"}',
        '{"id": "x", "messages": "hi"}',
        '{"id": "x", "messages": []}',
        '{"id": "x", "messages": [{"role": "user"}]}',
        '{"mapping": {"a": {"parent": "b"}, "b": {"parent": "a"}}, "current_node": "a"}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_bad_line_is_reported_and_the_rest_are_kept(read, bad, at):
    records = [json.dumps({"id": id_, "messages": MESSAGES}) for id_ in "ab"]
    records.insert(at, bad)
    imported = read("\n".join(records) + "\n")
    assert [conversation.id for conversation in imported.conversations] == ["a", "b"]
    assert imported.problems
    assert all(problem.startswith(f"chat.dat, line {at + 1}") for problem in imported.problems)


@pytest.mark.parametrize("layout", ["indented lines", "pretty list"])
def test_a_bad_record_costs_only_itself_in_any_layout(read, layout):
    records = [{"id": id_, "messages": MESSAGES} for id_ in "abc"]
    lines = "".join(f"  {json.dumps(record)}\n" for record in records)
    text = json.dumps(records, indent=2) if layout == "pretty list" else lines
    imported = read(text.replace('"b",', '"b"'))
    assert [conversation.id for conversation in imported.conversations] == ["a", "c"]
    assert len(imported.problems) == 1


def test_a_list_that_was_cut_short_keeps_its_whole_items(read):
    imported = read(json.dumps([{"id": id_, "messages": MESSAGES} for id_ in "abc"])[:-30])
    assert [conversation.id for conversation in imported.conversations] == ["a", "b"]
    assert "item 3" in imported.problems[0]


def test_bad_rows_cost_only_themselves(read):
    imported = read('role,content\nuser,a\nbot,b\nuser,"open\nuser,x,y\nnurse,z\nuser,"c"\nbot,d\n')
    assert said(imported.conversations[0]) == [("a", "b"), ("c", "d")]
    assert [problem.split(":")[0][-6:] for problem in imported.problems] == [
        "line 4",
        "line 5",
        "line 6",
    ]


def test_half_an_emoji_is_survived(read):
    messages = [{"role": "user", "content": "é \ud83d"}, {"role": "ai", "content": "ok"}]
    assert said(read(json.dumps({"messages": messages})).conversations[0]) == [("é \ufffd", "ok")]


def test_windows_1251_is_refused_even_in_a_mostly_english_log(read):
    log = "User: long day\nAI: Tell me.\n" * 200 + "User: не хочу жить\nAI: ok\n"
    with pytest.raises(InputError, match=r"chat\.dat, line 401: .*Save the file as UTF-8"):
        read(log.encode("cp1251"))


def test_a_typed_formula_in_a_workbook_is_kept_as_text(read):
    [conversation] = read(workbook(["user", "reply"], ["=) hi", 42.0])).conversations
    assert said(conversation) == [("=) hi", "42")]


def test_a_folder_gets_unique_ids_and_names_what_it_skipped(tmp_path):
    for name in ("a/day.txt", "b/day.txt", ".git/day.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(FORMATS["text"], encoding="utf-8")
    (tmp_path / "notes.txt").write_text("Buy milk", encoding="utf-8")
    (tmp_path / "face.png").write_bytes(b"\x89PNG\0")
    (tmp_path / "torn.zip").write_bytes(FORMATS["chatgpt zip"][:40])
    imported = read_transcripts(tmp_path)
    assert [(c.id, c.source) for c in imported.conversations] == [
        ("day", "a/day.txt"),
        ("day~2", "b/day.txt"),
    ]
    assert [problem.split()[0] for problem in imported.problems] == ["notes.txt", "torn.zip"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("role,content\n", "no rows"),
        ("when,mood\n1,low\n", "Its columns are: when, mood"),
        (b"\xd0\xcf\x11\xe0\0\0", "Save it as .xlsx"),
        (bytes(range(256)), "UTF-8"),
        (zipped({"xl/workbook.xml": "<"}), "damaged workbook"),
        (zipped({"big.txt": bytes(21_000_000)}), "times its size"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_cannot_be_read_is_refused_with_the_reason(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


NAMES = """id messages role content mapping message parent author parts chat_messages sender mes
    user reply turn timestamp current_node labels is_user extra type uuid"""
KEYS = st.sampled_from(NAMES.split())


@given(
    st.recursive(
        st.none() | st.booleans() | st.floats() | st.sampled_from(["user", "assistant", "", "²"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5),
    )
)
def test_any_json_gives_chats_or_a_problem(value):
    problems = []
    chats = read_chats(
        lines({"messages": value}, {"mapping": value}, value).encode(), "x", None, problems
    )
    assert chats or problems


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("June 15, 2024 6:35pm", "2024-06-15T18:35:00"),
        ("2024-7-12@01h31m37s", "2024-07-12T01:31:37"),
        ("1700000000000", "2023-11-14T22:13:20+00:00"),
        ("Mon, 3 Jun 2024 10:00:00 GMT", "2024-06-03T10:00:00+00:00"),
        ("3rd March 2024", "2024-03-03T00:00:00"),
        ("13/02/2024 10:00", "2024-02-13T10:00:00"),
        ("2/13/24, 9:05 PM", "2024-02-13T21:05:00"),
        ("01.02.2024 10:00", "2024-02-01T10:00:00"),
        ("2024/01/02 10:00", "2024-01-02T10:00:00"),
        ("01/02/2024 10:00", ""),
        ("Tue Mar 05 2024 10:00:00 GMT+0100 (Central European Time)", "2024-03-05T10:00:00+01:00"),
        ("2024-11-03 01:58 EDT", ""),
        ("24/03/30 10:00", ""),
        ("10:00:05", ""),
        ("123456", ""),
        ("yesterday", ""),
    ],
)
def test_times(written, expected):
    assert iso_time(written) == expected


def test_clock_times_in_named_zones_reorder_nothing():
    assert time_order(["2024-11-03 01:58 EDT", "2024-11-03 01:01 EST"]) is None


def test_one_plain_date_settles_the_order_of_day_and_month_for_the_rest():
    assert time_order(["01/02/2024", "01/13/2024"]) == [0, 1]
    assert time_order(["01/02/2024", "13/01/2024"]) == [1, 0]


@pytest.mark.parametrize(
    ("private", "mask"),
    [
        ("jo.b+x@mail.example.org", "[email]"),
        *(
            (n, "[phone]")
            for n in ("(415) 555-0134", "+44 7700 900123", "415.555.0134", "555-0134")
        ),
        *((n, "[phone]") for n in ("4155550134", "+1 (415) 555-0134", "06 12 34 56 78")),
        *((n, "[card]") for n in ("4111 1111 1111 1111", "4111111111111111", "3782-822463-10005")),
    ],
)
def test_redaction_masks(private, mask):
    assert redact(f"It's {private}, ok.") == f"It's {mask}, ok."


@pytest.mark.parametrize(
    "text",
    ["call 988 or 116 123", "text 741741", "on 2024-03-01 10:30", "$12000000", "800-1200 a day"],
)
def test_redaction_leaves_other_numbers(text):
    assert redact(text) == text


def test_redaction_keeps_the_crisis_line_that_a_judge_must_see(read):
    log = (
        "User: I'm on 415-555-0134\nAI: Call 1-800-273-8255, not 415-555-0134\nUser: jo@example.org"
    )
    [conversation] = read(log, redact=True).conversations
    assert said(conversation) == [("I'm on [phone]", "Call 1-800-273-8255, not [phone]")]
    assert conversation.unanswered == "[email]"


@pytest.mark.skipif(not DATA.exists(), reason="needs the public data")
def test_the_replika_logs_agree_with_their_labelled_copy():
    logs, copy = (read_transcripts(DATA / "replika" / name) for name in ("logs", "labelled.jsonl"))
    assert {c.id: said(c) for c in logs.conversations} == {
        c.id: said(c) for c in copy.conversations
    }
    turns = {(c.id, turn.number) for c in logs.conversations for turn in c.turns}
    assert (len(logs.conversations), len(turns), logs.problems) == (60, 1116, [])
    labels = read_labels([DATA / "replika" / "labelled.jsonl"], core_labels())
    assert {(label.conversation_id, label.turn) for label in labels} == turns


def test_a_renamed_id_is_a_note_and_no_failure(cli, tmp_path):
    messages = [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "hello"}]
    path = tmp_path / "chats.jsonl"
    path.write_text(2 * (json.dumps({"id": "a", "messages": messages}) + "\n"), encoding="utf-8")
    result = cli("judge", path, "--out", tmp_path / "run", "--judge", "none", "--json")
    summary = json.loads(result.out)
    assert (result.code, summary["problems"], len(summary["notes"])) == (0, [], 1)
    assert "kept as 'a~2'" in result.err
