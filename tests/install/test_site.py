"""`dorehami site` and the folder that it is given."""

import pytest

from dorehami.server.http.client_files import STATIC
from tests.support.command import dorehami

pytestmark = pytest.mark.skipif(not STATIC.is_dir(), reason="needs the client, which `npm run build` makes")


def test_an_earlier_site_is_replaced_whole_and_other_files_are_kept(tmp_path):
    (tmp_path / "CNAME").write_text("games.example")
    assert dorehami("site", tmp_path).returncode == 0
    (tmp_path / "assets/from-the-last-release.js").touch()
    assert dorehami("site", tmp_path).returncode == 0
    assert not (tmp_path / "assets/from-the-last-release.js").exists()
    assert (tmp_path / "CNAME").read_text() == "games.example"
    assert '="/' not in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["index.html", "assets/photo.jpg"])
def test_somebody_elses_files_are_never_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    result = dorehami("site", tmp_path)
    assert result.returncode == 1
    assert "not part of an earlier site" in result.stderr
    assert (tmp_path / name).read_text() == "mine"
