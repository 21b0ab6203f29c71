"""Lets all the builds in this process share one pool of layout workers, since a worker is slow to start."""

import os
from contextlib import closing, contextmanager

import pytest

from refgen.pipeline.workers import Workers


class SharedWorkers:
    """The pool, and the file in which its processes' standard error is kept."""

    def __init__(self, pool, log):
        self.pool, self.log = pool, log

    @contextmanager
    def lent(self):
        """Within this, `Workers()` is the pool and stays open. A worker's traceback fails the test."""
        start, stderr = self.log.stat().st_size, os.dup(2)
        with pytest.MonkeyPatch.context() as patch, self.log.open("ab") as log:
            patch.setattr(Workers, "__init__", lambda workers: setattr(workers, "__dict__", vars(self.pool)))
            patch.setattr(Workers, "warm_up", lambda workers: None)
            patch.setattr(Workers, "close", lambda workers: None)
            os.dup2(log.fileno(), 2)
            try:
                yield
            finally:
                os.dup2(stderr, 2)
                os.close(stderr)
        said = self.log.read_bytes()[start:].decode(errors="replace")
        assert "Traceback" not in said, said


@pytest.fixture(scope="session")
def shared_workers(tmp_path_factory):
    log = tmp_path_factory.mktemp("workers") / "stderr"
    log.touch()
    with closing(Workers()) as pool:
        yield SharedWorkers(pool, log)


@pytest.fixture
def cards_laid_out(monkeypatch):
    """A list that receives the id of each card that a build in this process sends to be laid out."""
    ids, submit = [], Workers.submit

    def noted(workers, job):
        ids.extend(card.id for card in getattr(job, "cards", ()))
        return submit(workers, job)

    monkeypatch.setattr(Workers, "submit", noted)
    return ids
