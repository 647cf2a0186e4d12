"""The installed package, as a user has it."""

import doctest
import json
import keyword
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import spellable
from spellable import _native, options

ROOT = Path(__file__).parents[2]
PROGRAM = Path(sys.executable).with_name("spellable")
CASES = (ROOT / "tests/agreement.jsonl").read_text(encoding="utf-8").splitlines()
WORDS = spellable.english()
# No set of three blocks spells all of these, and no proof says so for a long time.
HARD = [a + b + c for a in "abcdefghi" for b in "jklmnopqr" for c in "stuvwxyz"]


@pytest.mark.parametrize("case", CASES)
def test_answers_agree_with_the_program(case):
    asked = subprocess.run([PROGRAM, "ask"], input=case.encode(), capture_output=True, check=False)
    answer, request = json.loads(asked.stdout), json.loads(case)
    method, given = getattr(WORDS, request.pop("command")), request.pop("input", None)
    keywords = {name + "_" * keyword.iskeyword(name): value for name, value in request.items()}
    try:
        found = method(given, **keywords)
        found = [found] if isinstance(found, spellable.Design) else list(found)
    except spellable.Error as error:
        assert error.field == answer["error"]["field"]
        return
    assert [it if isinstance(it, int) else it.to_dict() for it in found] == answer["results"]
    for record in found:
        if not isinstance(record, int):
            assert record.to_dict().keys() <= type(record).__annotations__.keys()


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("\n```", "\n\n```")
    manual = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    for outcome in doctest.DocTestRunner().run(manual), doctest.testmod(spellable):
        assert outcome.attempted and not outcome.failed


def test_the_types_follow_the_library():
    script = ROOT / "python/write_options.py"
    written = subprocess.check_output([sys.executable, "-I", script], encoding="utf-8")
    assert written == Path(options.__file__).read_text(encoding="utf-8")
    groups = json.loads(_native.describe())
    assert all(hasattr(WORDS, job) or hasattr(spellable, job) for job in groups)
    fields = next(it["choices"] for it in groups["rack"] if it["name"] == "show")
    assert {field["name"] for field in fields} <= spellable.Found.__annotations__.keys()


def test_membership_is_that_of_check():
    texts = ["cat", "CAFÉ", "elmo", "qz", "c4t", ""]
    assert [text in WORDS for text in texts] == [True, True, False, False, False, False]
    assert WORDS.check(["cat", "at"]) and not WORDS.check("cat qz")


def test_results_are_lazy():
    endless = WORDS.anagram("results come one at a time", sort="none")
    assert endless and repr(next(endless)).startswith("Found(word='")
    with pytest.raises(TypeError, match="count"):
        len(endless)
    few = WORDS.anagram("dormitory")
    assert few.count() == len(list(few)) == len(few)
    assert not WORDS.rack("QQ")


def test_errors_name_the_argument():
    for keywords, field, text in [
        ({"exakt": True}, "exakt", "exact"),
        ({"min": 5, "max": 3}, "min", "min=5 is more than max=3"),
        ({"in_": "no such file"}, "in_", "cannot read"),
        ({"limit": object()}, "limit", "cannot be"),
    ]:
        with pytest.raises(spellable.Error, match=text) as raised:
            WORDS.rack("CAT", **keywords)
        assert pickle.loads(pickle.dumps(raised.value)).field == field
    with pytest.raises(AttributeError, match="show"):
        _ = next(WORDS.rack("CAT")).hooks
    with pytest.raises(spellable.Error, match="list"):
        spellable.from_words("cat")


def test_a_file_is_a_path_or_its_lines(tmp_path):
    path = tmp_path / "rules.txt"
    path.write_text("z=>c\n")
    for rules in path, str(path), [path], ["z=>c"], b"z=>c":
        found = WORDS.blocks(["Z", "A", "T"], rules=rules, in_=["cat"], length=range(3, 4))
        assert [(it.shown, it.word) for it in found] == [("ZAT", "CAT")]


def test_an_open_index_outlives_its_file(tmp_path):
    (tmp_path / "list").write_text("żółw\nkot\n", encoding="utf-8")
    report = spellable.build(tmp_path / "list", output=tmp_path / "index", tiles="polish")
    words = spellable.open(tmp_path / "index")
    (tmp_path / "index").write_bytes(b"")
    assert report["words"] == 2 and words.rack("WŁÓŻ").shown() == ["ŻÓŁW"]


def test_many_racks_are_answered_in_order():
    racks = ["QI", "DOG?", "QQ", "STARE"] * 300
    assert WORDS.racks(racks, min=3) == [WORDS.rack(rack, min=3).shown() for rack in racks]
    with pytest.raises(spellable.Error, match="C4T"):
        WORDS.racks(["CAT", "C4T"])


def test_one_dictionary_serves_many_threads():
    racks = ["PLANETS", "DOG?", "STARE"] * 20
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda rack: WORDS.rack(rack).shown(), racks)) == WORDS.racks(racks)


def in_child(words):
    blocks = words.design(["noel", "love", "hope"], faces=3, steps=20).blocks
    return words.racks(["ZZYX", "WOP", "TAC"] * 200, exact=True), blocks, list(words.rack("CAT"))


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_dictionary_survives_multiprocessing(method):
    each = [WORDS, WORDS.with_added(["zyzx"]).without(["act"]), spellable.from_words(["cat"])]
    wanted = [in_child(words) for words in each]
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map_async(in_child, each).get(60) == wanted


@pytest.mark.skipif(os.name != "posix", reason="it sends itself a signal")
def test_a_long_search_lets_threads_run_and_stops_at_ctrl_c():
    # A process that was started in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can send the signal only if the search lets go of the GIL.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        WORDS.design(HARD, blocks=3, time=120)
    assert time.monotonic() - start < 100
