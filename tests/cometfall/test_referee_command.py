import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

QUESTIONS = '[\r\n{"ask": "gauntlet", "warbands": ["Jäger", "Łowcy"], "exits": ["Łowcy"]}\r\n]'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_is_read_however_windows_saved_it(tmp_path, capsys, encoding):
    (tmp_path / "q.json").write_bytes(QUESTIONS.encode(encoding))
    call_command("referee", str(tmp_path / "q.json"))
    assert json.loads(capsys.readouterr().out) == [
        {"points": {"Jäger": 0, "Łowcy": 4}, "winner": "Łowcy", "harlequin": None}
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "No such file"),
        (b" \n", "It is empty"),
        ('["Jäger"]'.encode("cp1252"), "Byte 4 is not UTF-8"),
        (b'[\n{"ask" "sale"}]', "line 2, column 8"),
        (b'{"ask": "underdog", "gap": 1}', "must hold a JSON array"),
        (b"[" * 200_000, "nested too deeply"),
        (b"[" + b"9" * 5000 + b"]", "too long"),
    ],
    ids=["missing", "empty", "ansi", "broken", "bare", "deep", "long"],
)
def test_a_file_that_cannot_be_read_gets_one_line(tmp_path, content, words):
    if content is not None:
        (tmp_path / "q.json").write_bytes(content)
    with pytest.raises(CommandError, match=rf"\ACannot read .*q\.json\. .*{words}.*\Z"):
        call_command("referee", str(tmp_path / "q.json"))


def test_standard_input_is_answered_with_no_data_folder_and_a_fault_exits_with_1(tmp_path):
    run = subprocess.run(
        [sys.executable, Path(__file__).parents[2] / "manage.py", "referee", "-"],
        input='[{"ask": "sale", "shards": 0, "warriors": 9}, {"ask": "underdog"}]',
        env=os.environ | {"COMETFALL_DATA_DIR": str(tmp_path / "data")},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, json.loads(run.stdout)) == (1, [{"gold": 0}, {"error": "gap: is missing."}])
    assert "Question 2 is malformed. gap: is missing." in run.stderr
    assert not (tmp_path / "data").exists()
