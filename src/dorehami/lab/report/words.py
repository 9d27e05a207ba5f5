"""A report's figures and warnings in one language."""

from dorehami.lab.report.estimates import Estimate
from dorehami.lab.report.statistics import RunStatistics
from dorehami.lab.report.warnings import BoardWarning
from dorehami.translation import Translation


class ReportWords:
    def __init__(self, language: str) -> None:
        self.say = Translation(language, "report", shared=False)

    def percent(self, share: float, decimals: int = 1) -> str:
        return self.say("report-percent", value=self.say.number(100 * share, decimals))

    def share(self, share: Estimate) -> str:
        return self._interval("report-share", [self.say.number(100 * each, 1) for each in share])

    def turns(self, length: Estimate) -> str:
        return self._interval("report-turns", [self.say.number(each, 0) for each in length])

    def share_change(self, by: Estimate) -> str:
        return self._interval("report-points", [self._signed(100 * each, 1) for each in by])

    def turns_change(self, by: Estimate) -> str:
        return self._interval("report-turns", list(map(self._signed, by, (0, 1, 1))))

    def name(self, run: RunStatistics) -> str:
        options = [
            key if value is True else f"{key}={str(value).lower()}" for key, value in run.plan.options.items()
        ]
        listed = self.say("report-comma").join(options)
        return self.say("report-with", name=run.name, options=listed) if options else run.name

    def bots(self, run: RunStatistics) -> str:
        return self.say("report-comma").join(self.say("report-bot", label=bot) for bot in run.plan.bots)

    def warning(self, warning: BoardWarning) -> str:
        variables: dict[str, str | int] = {}
        for key, value in warning.data.items():
            if isinstance(value, Estimate):
                variables[key] = self.turns(value) if key == "turns" else self.share(value)
            else:
                variables[key] = self.percent(value) if isinstance(value, float) else value
        return self.say(f"report-warning-{warning.code}", **variables)

    def _interval(self, message: str, figures: list[str]) -> str:
        value, low, high = figures
        return self.say(message, value=value, low=low, high=high)

    def _signed(self, number: float, decimals: int) -> str:
        """The mark before the sign keeps it on the number's left in right-to-left text."""
        mark = "\u200e" if self.say.direction == "rtl" else ""
        return f"{mark}{'-' if number < 0 else '+'}{self.say.number(abs(number), decimals)}"
