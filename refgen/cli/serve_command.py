"""`refgen serve`."""

from __future__ import annotations

import signal
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from refgen.cli.options import GamesPath
from refgen.cli.terminal import paint, plural, print_diagnostics

if TYPE_CHECKING:
    from refgen import Report


def command(
    path: GamesPath = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Default: 8000, or the next that is free. 0 takes any."),
    ] = None,
) -> int:
    """Preview in a browser, which reloads whenever a file is saved."""
    from refgen.api.serve import serve

    on_ctrl_c = signal.getsignal(signal.SIGINT)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, on_ctrl_c if callable(on_ctrl_c) else signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serve(path, port, _Console())
    print("Stopped.")
    return 0


class _Console:
    """Prints what the preview does. Notes are left to `refgen check`: they would repeat after every save."""

    def built(self, report: Report, seconds: float) -> None:
        errors = self._problems(report)
        said = f"{plural(errors, 'error')}: the pages stay as they were." if errors else f"Built in {seconds:.1f} s."
        print(paint(time.strftime("%H:%M:%S"), "dim"), paint(said, "error" if errors else "good"), flush=True)

    def listening(self, address: str, ok: bool) -> None:
        print(f"Open {paint(address, 'bold')} in a browser. Press Ctrl-C to stop.")
        if not ok:
            print("It shows the errors above. Correct them and save, and the game will appear.")
        sys.stdout.flush()

    def printed(self, report: Report) -> None:
        self._problems(report)
        sys.stdout.flush()

    def _problems(self, report: Report) -> int:
        print_diagnostics([one for one in report.diagnostics if one.severity != "note"], sys.stdout)
        return sum(one.severity == "error" for one in report.diagnostics)
