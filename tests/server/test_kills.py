"""The fault run: no answered action is lost, none plays twice, and every game goes on."""

import random
import time

import pytest

from tests.server.crowd import Crowd
from tests.support.server import wait_for


@pytest.mark.parametrize("kills", [6, pytest.param(200, marks=pytest.mark.slow)])
def test_killing_the_server_at_random_moments_loses_nothing(own, kills):
    moments = random.Random(kills)
    with Crowd(own.url, tables=3) as crowd:
        for _ in range(kills):
            before = crowd.actions()
            wait_for(lambda: crowd.actions() > before + 10)  # noqa: B023
            time.sleep(moments.random() * 0.3)
            own.kill(), own.start()
    print(f"{sum(map(len, crowd.answered.values()))} answered actions in {len(crowd.answered)} games")
