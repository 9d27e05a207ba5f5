"""Checks a board that someone brings to a table, and refuses it with its faults."""

from typing import cast

from dorehami import editions
from dorehami.editions.check import examined
from dorehami.editions.shapes import Edition
from dorehami.table import codes
from dorehami.table.protocol.messages import Fault, Uploaded
from dorehami.table.protocol.refusals import Refuse

_MOST_FAULTS = 100


def read_upload(content: bytes, file_name: str) -> Uploaded:
    """This is slow work, for a host's job: the first fault to be worded reads the messages."""
    findings = editions.inspect_bytes(content, file_name)
    edition = _sound(findings, file_name)
    return Uploaded(
        id=codes.upload_id(edition), edition=cast(Edition, edition), warnings=_worded(findings.warnings)
    )


def check_for_a_game(edition: object) -> None:
    _sound(examined(edition), "")


def _sound(findings: editions.Findings, source: str) -> editions.Edition:
    try:
        return findings.sound_edition(source)
    except editions.EditionError as error:
        faults, warnings = _worded(findings.faults), _worded(findings.warnings)
        raise Refuse("bad_edition", str(error), {"faults": faults, "warnings": warnings}) from None


def _worded(faults: list[editions.Fault]) -> list[Fault]:
    return [cast(Fault, fault.as_data() | {"message": fault.message}) for fault in faults[:_MOST_FAULTS]]
