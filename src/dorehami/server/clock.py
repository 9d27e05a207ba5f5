"""The time, as a table is told it."""

import time

from dorehami.table.clocks import Time


def now() -> Time:
    return Time(time.monotonic(), time.time())
