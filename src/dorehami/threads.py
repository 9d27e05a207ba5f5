"""Lets compiled code share the interpreter. This module must stay uncompiled."""


def let_other_threads_run() -> None:
    """Python switches threads only in uncompiled code, so a bot's long search would hold a server up."""
