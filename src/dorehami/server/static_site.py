"""Writes the client that a server would serve as a folder for any plain web host."""

import re
import shutil
from pathlib import Path

from dorehami.errors import Problem
from dorehami.server.http import extra_packages
from dorehami.server.http.client_files import STATIC

_MARK = 'data-site="static"'
# A plain host sends no headers of ours, so the page carries its own policy.
_POLICY = (
    '<meta http-equiv="Content-Security-Policy" content="default-src \'self\'; '
    "script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; base-uri 'none'\" />"
)


def write_site(folder: Path) -> None:
    """An earlier site is replaced. Its folder's other files, such as a host's settings, are kept."""
    if not (STATIC / "extras").is_dir():
        raise Problem("this install has no client: install again with Node.js, or `npm run build` in web/")
    index = folder / "index.html"
    is_a_site = index.is_file() and _MARK.encode() in index.read_bytes()
    if folder.exists() and not is_a_site:
        own = [path.name for path in folder.iterdir() if (STATIC / path.name).exists()]
        if own:
            raise Problem(f"{folder / min(own)} is not part of an earlier site: choose another folder")
    for name in ("assets", "extras"):
        shutil.rmtree(folder / name, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    index.write_text(_static_page((STATIC / "index.html").read_text("utf-8")), "utf-8")
    shutil.copytree(
        STATIC,
        folder,
        ignore=shutil.ignore_patterns("index.html"),
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    (folder / extra_packages.PATH).write_bytes(extra_packages.packed())
    # Without this file GitHub Pages leaves out those whose names begin with an underscore.
    (folder / ".nojekyll").touch()


def _static_page(page: str) -> str:
    relative = re.sub(r'\b(href|src)="/', r'\1="./', page)
    return relative.replace("<html ", f"<html {_MARK} ").replace("<head>", f"<head>\n    {_POLICY}")
