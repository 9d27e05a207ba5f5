"""The packages of this install that the page's worker needs for spreadsheets, printing and ratings."""

import io
import zipfile
from functools import cache
from importlib import metadata
from pathlib import Path, PurePath

import dorehami

PATH = "extras/packages.zip"
_PACKAGES = (
    *("openpyxl", "et_xmlfile", "jinja2", "markupsafe"),
    *("fluent.runtime", "fluent.syntax", "attrs", "babel", "pytz", "typing_extensions"),
    "openskill",
)
_LOCALES = Path(dorehami.__file__).parent / "locales"


def _is_needed(file: PurePath) -> bool:
    """Babel has data on a thousand locales, of which only those of our languages are taken."""
    if file.suffix == ".dat":
        return file.stem in ("global", "root") or (_LOCALES / file.stem.partition("_")[0]).is_dir()
    return file.suffix == ".py" or file.name.startswith("LICEN")


@cache
def packed() -> bytes:
    """The archive holds their sources and licences."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for package in _PACKAGES:
            for file in metadata.files(package) or ():
                if _is_needed(file):
                    archive.writestr(
                        zipfile.ZipInfo(file.as_posix()), file.read_binary(), zipfile.ZIP_DEFLATED
                    )
    return content.getvalue()
