"""The `dorehami` command: gathers the subcommands, and turns a failure into one clear line."""

import io
import sys
from importlib import import_module, metadata
from importlib.util import find_spec
from typing import Annotated, NoReturn

import typer

# Each is the function of that name in the module of that name. A keyword takes a trailing underscore.
COMMANDS = (
    "serve",
    "site",
    "simulate",
    "verify",
    "review",
    "new",
    "check",
    "convert",
    "odds",
    "print_",
    "backup",
    "export",
    "import_",
    "tables",
    "seats",
    "prune",
    "copy_db",
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for _name in COMMANDS:
    app.command(_name.rstrip("_").replace("_", "-"))(getattr(import_module(f"dorehami.cli.{_name}"), _name))


def is_compiled() -> bool:
    """Whether the install has the library that the build hook compiles the engine and the bots into."""
    return find_spec("dorehami.compiled__mypyc") is not None


@app.callback(invoke_without_command=True)
def dorehami(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version, and whether the engine is compiled.")
    ] = False,
) -> None:
    """Monopoly and Championspoly in the browser. With no command, serves the game and opens it."""
    if version:
        engine = "compiled" if is_compiled() else "pure Python"
        typer.echo(f"dorehami {metadata.version('dorehami')} ({engine})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        raise typer.Exit(run(["serve", "--open"]))


def run(arguments: list[str] | None = None) -> int:
    """The exit status. Typer's own errors are raised, or it would frame them under a usage message."""
    return app(arguments, prog_name="dorehami", standalone_mode=False) or 0


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"dorehami: {' '.join(message.splitlines())}", err=True)
    sys.exit(status)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a redirected stream a code page that has no Persian letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(run())
    except typer.Abort:
        fail("stopped")
    except typer.TyperException as error:
        fail(error.format_message().replace("Value error, ", ""), error.exit_code)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        fail(str(error))
