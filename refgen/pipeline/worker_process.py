"""A worker process: reads pickled jobs from its parent and answers each. It ends when its parent does."""

from __future__ import annotations

import gc
import os
import pickle
import shutil
import sys
import tempfile
import threading
import time
import traceback

from refgen import system
from refgen.diagnostics import Problem, error
from refgen.printing.jobs import Done, Job


def _end_with_parent(scratch: str) -> None:
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(0.25)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def _do(job: Job) -> Done:
    from refgen.printing.weasy.typesetter import take_problems

    done = Done()
    try:
        job.run(done)
    except Problem as problem:
        done.problems.append(problem.diagnostic)
    except OSError as fault:
        done.problems.append(
            error("file-system", f"laying out failed: {fault}", None, "check your rights and the free space")
        )
    except Exception as fault:
        if os.environ.get("REFGEN_DEBUG"):
            traceback.print_exc()
        hint = "if the game has a style.css, templates or SVG images, try without them; otherwise please report this"
        done.problems.append(error("layout", f"laying out failed ({type(fault).__name__}: {fault})", None, hint))
    done.problems += take_problems()
    return done


def main() -> None:
    scratch = tempfile.tempdir = sys.argv[1]
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    requests, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.setrecursionlimit(8_000)
    # Layout makes boxes by the million and frees none until it ends, so collecting between jobs is enough.
    gc.disable()
    system.show_libraries_to_weasyprint()
    from refgen.printing.weasy.typesetter import warm_up

    warm_up()
    gc.freeze()
    sent: set[str] = set()
    while requests.peek(1):
        done = _do(pickle.load(requests))
        done.shared = {digest: data for digest, data in done.shared.items() if digest not in sent}
        sent.update(done.shared)
        pickle.dump(done, answers)
        answers.flush()
        gc.collect()
    shutil.rmtree(scratch, ignore_errors=True)
