from tests.tools import transcripts
from tests.tools.shipped import run_shipped


def test_the_same_seeds_give_the_same_games_in_cpython_and_pyodide(site, tmp_path):
    in_pyodide = run_shipped(site, tmp_path, transcripts, "transcripts()")
    for theirs, ours in zip(in_pyodide, transcripts.transcripts(), strict=True):
        assert len(ours) > 100
        assert theirs == ours
