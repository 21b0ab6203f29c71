"""A pool of worker processes, one for each core, started when first needed.

They are plain subprocesses, so a program that calls `refgen.build` needs no `__main__` guard
and never imports WeasyPrint.
"""

from __future__ import annotations

import os
import pickle
import queue
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from refgen import resources, system
from refgen.diagnostics import usage_error

if TYPE_CHECKING:
    from refgen.printing.jobs import Job, JobResult

_MOST = 16


def core_count() -> int:
    typed = os.environ.get("REFGEN_JOBS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(typed)) if typed.isdecimal() else min(cores, _MOST)


class Workers:
    """The pool. `shared` gathers the fonts and images that workers have sent; each sends one only once."""

    def __init__(self) -> None:
        self.shared: dict[str, bytes] = {}
        self._threads = ThreadPoolExecutor(core_count())
        self._idle: queue.LifoQueue[subprocess.Popen[bytes]] = queue.LifoQueue()
        self._all: list[subprocess.Popen[bytes]] = []
        self._scratch = ""
        self._closed = False

    def warm_up(self) -> None:
        """Start one worker ahead of need: it takes about as long to start as a game does to load."""
        if not self._all and not system.missing_libraries():
            self._prepare()
            self._idle.put(self._start())

    def submit(self, job: Job) -> Future[JobResult]:
        if not self._scratch:
            if missing := system.missing_libraries():
                message = f"PDF and PNG need system libraries that are not installed: {', '.join(missing)}"
                hints = system.install_advice(), "without them, `--to html,site` still works"
                raise usage_error(message, *hints, code="installation")
            self._prepare()
        return self._threads.submit(self._do, job)

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._all:
            process.kill()
        self._threads.shutdown()
        for process in self._all:
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _prepare(self) -> None:
        self._scratch = self._scratch or tempfile.mkdtemp(prefix="refgen-")

    def _start(self) -> subprocess.Popen[bytes]:
        # -P keeps the working folder, which may be a downloaded game, off the module path.
        start = "import sys; sys.path.append(sys.argv.pop()); from refgen.pipeline.worker_process import main; main()"
        command = [sys.executable, "-P", "-c", start, self._scratch, str(resources.PACKAGE.parent)]
        noise = None if os.environ.get("REFGEN_DEBUG") else subprocess.DEVNULL
        # In a session of its own, a worker does not hear Ctrl-C; the parent stops it.
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=noise, start_new_session=True
        )
        self._all.append(process)
        if self._closed:
            process.kill()
        return process

    def _do(self, job: Job) -> JobResult:
        try:
            process = self._idle.get_nowait()
        except queue.Empty:
            process = self._start()
        assert process.stdin and process.stdout
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            done: JobResult = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            hint = "it may have run out of memory or disk; `refgen doctor` checks the installation"
            raise usage_error("a process that lays out pages stopped unexpectedly", hint, code="installation") from None
        self.shared.update(done.shared)
        self._idle.put(process)
        return done
