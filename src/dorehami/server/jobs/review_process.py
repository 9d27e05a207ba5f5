"""The process that makes one review: a record comes in; lines of progress and then the review go out."""

import json
import os
import sys

from dorehami.lab.review import review


def _progress(done: int, total: int) -> None:
    if done % 10 == 0:
        print(round(done / total, 3), flush=True)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    print(json.dumps(review(json.load(sys.stdin.buffer), _progress)))
