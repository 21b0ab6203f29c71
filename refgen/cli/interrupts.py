"""Makes Ctrl-C stop a command quietly, whenever it comes."""

from __future__ import annotations

import _thread
import signal
import sys
import time
from typing import Any

_TIDY_SECONDS = 2  # after one Ctrl-C, more are ignored for this long, so that a command can put files back


class Interrupts:
    """Raises KeyboardInterrupt on Ctrl-C, as Python does, and remembers that one `came`."""

    def __init__(self) -> None:
        self.came = False
        self._ignored_until = 0.0
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is for a job in a script's background
            signal.signal(signal.SIGINT, self._raise)
        sys.unraisablehook = self._raise_later
        if hasattr(signal, "pthread_sigmask"):  # `run` holds Ctrl-C back while Python starts
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])

    def _raise(self, *_: object) -> None:
        if time.monotonic() >= self._ignored_until:
            self.came, self._ignored_until = True, time.monotonic() + _TIDY_SECONDS
            raise KeyboardInterrupt

    def _raise_later(self, lost: Any) -> None:
        """Repeat a Ctrl-C that fell into a destructor, where Python would print it and carry on."""
        if lost.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(self._repeat, ())
        else:
            sys.__unraisablehook__(lost)

    def _repeat(self) -> None:
        time.sleep(0.01)
        self._ignored_until = 0.0
        _thread.interrupt_main()

    def ignore(self) -> None:
        """Ignore Ctrl-C from now on: the command has ended, and Python would print it."""
        signal.signal(signal.SIGINT, signal.SIG_IGN)
