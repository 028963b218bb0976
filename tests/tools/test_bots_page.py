"""docs/bots.md is run and checked as it is written."""

import re
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

import game.power
import game.realms
from game.core.dice import Dice
from game.tools import arena
from game.tools.cli import main
from tests.core.matches import play, power, realms

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)Save this as `(\S+)`.*?```python\n(.*?)```\s+```sh\n(.*?)\n```", PAGE)


def section(title):
    return PAGE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def test_every_example_is_found():
    assert len(EXAMPLES) == PAGE.count("```python") == 2


@pytest.mark.parametrize(("file", "code", "command"), EXAMPLES, ids=[e[0] for e in EXAMPLES])
def test_an_example_plays_under_its_own_command(file, code, command, tmp_path, monkeypatch, capsys):
    (tmp_path / file).write_text(code)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    assert main([*command.removeprefix("python3 build.py").split(), "--jobs", "1"]) == 0
    assert file in capsys.readouterr().out


@pytest.mark.parametrize(
    ("title", "package"), [("Unstable Realms", game.realms), ("Balance of Power", game.power)]
)
def test_the_page_lists_just_what_a_game_exports(title, package):
    rows = section(title).partition("| From `game.")[2].partition("\n\n")[0].splitlines()[2:]
    names = [name for row in rows for name in re.findall(r"`(\w+)", row.split("|")[1])]
    assert sorted(names) == sorted(package.__all__)


def test_every_field_on_the_page_exists():
    bidder, ruler = play(realms(), *["skip"] * 3).view(0), power().view(0)
    examples = {
        "What every bot gets": {"dice": Dice(0)},
        "Unstable Realms": {"view": bidder, "position": bidder.now, "auction": bidder.past[0]},
        "Balance of Power": {"view": ruler, "state": ruler.state, "tile": ruler.state.owned(0)[0]},
    }
    for title, objects in examples.items():
        for name, example in objects.items():
            fields = re.findall(rf"`{name}\.(\w+)", section(title))
            assert fields
            assert [field for field in fields if not hasattr(example, field)] == []


def test_the_page_lists_just_the_arenas_options():
    parser = ArgumentParser(add_help=False)
    arena.add_arguments(parser)
    listed = re.findall(r"^\| `(--\w+)", section("The arena"), re.MULTILINE)
    assert sorted(listed) == sorted(re.findall(r"--\w+", parser.format_usage()))
