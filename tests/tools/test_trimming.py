import re

from game.tools.site.archives import compiled_libraries, game_sources
from game.tools.site.trimming import LEFT_OUT, module_name, trim, with_parents
from tests.tools import import_audit
from tests.tools.shipped import run_shipped

LIBRARY = {
    "json/__init__.pyc": ["json.decoder.loads", "pdb"],
    "json/decoder.pyc": ["re"],
    "re.pyc": [],
    "pdb.pyc": ["cmd"],
    "cmd.pyc": [],
    "wave.pyc": [],
}


def test_what_the_game_reaches_is_kept_and_nothing_else():
    assert trim(LIBRARY, ["json.dumps"]) == {"json/__init__.pyc", "json/decoder.pyc", "re.pyc"}


def test_a_module_on_the_left_out_list_is_kept_once_the_game_imports_it():
    assert trim(LIBRARY, ["pdb.run"]) == {"pdb.pyc", "cmd.pyc"}


def test_trimming_removed_nothing_that_a_shipped_module_can_import(site, tmp_path):
    audit = run_shipped(site, tmp_path, import_audit, "audit()")
    untrimmed = {module_name(path) for path in compiled_libraries().imports}
    on_purpose = {name for names in LEFT_OUT.values() for name in names.split()}

    assert [pair for pair in audit["on import"] if pair[0].startswith("game")] == []
    assert [pair for pair in audit["on import"] if pair[1] in untrimmed] == []

    removed = [pair for pair in audit["in functions"] if pair[1] in untrimmed]
    assert ["numpy", "numpy.f2py"] in removed  # The audit does see them.
    for importer, missing in removed:
        assert not importer.startswith("game"), missing
        assert on_purpose & set(with_parents(missing)), f"{importer} imports {missing}"

    suggestion, no_loop, no_axis = audit["rare paths"]
    assert "Did you mean: 'sum'" in suggestion
    assert "UFuncNoLoopError" in no_loop
    assert "AxisError" in no_axis

    used = re.findall(rb"\basyncio\.(\w+)", b"".join(game_sources().values()))
    assert {name.decode() for name in used} <= set(audit["asyncio"])
