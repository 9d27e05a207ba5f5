"""The server's log: lines for a person, or one JSON object a line. It never holds a token or a secret."""

import json
import logging
from datetime import UTC, datetime


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start(as_json: bool) -> None:
    """A family's terminal shows only what went wrong. JSON is for a site, and tells of tables too."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        _JsonLines() if as_json else logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("dorehami").setLevel(logging.INFO if as_json else logging.WARNING)


def event(name: str, message: str, level: int = logging.INFO, **facts: object) -> None:
    """`message` may name the facts, as in "Table {table} began"."""
    logging.getLogger("dorehami").log(
        level, message.format(**facts), extra={"facts": {"event": name, **facts}}
    )
