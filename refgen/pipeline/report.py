"""The result of a check or a build."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from pathlib import Path

from refgen.checks import Coverage, ExampleResult
from refgen.diagnostics import Diagnostic, has_errors, ordered
from refgen.files.paths import shown


@dataclass
class Report:
    """What `check` found, and what `build` wrote. With `strict`, warnings count as errors."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    examples: list[ExampleResult] = field(default_factory=list)
    coverage: dict[str, Coverage] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    strict: bool = False
    # The folders of the games, and of those that they extend.
    folders: list[Path] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics, self.strict)

    @property
    def status(self) -> int:
        """The command line's exit status."""
        if any(diagnostic.code in ("file-system", "installation") for diagnostic in self.diagnostics):
            return 2
        return 0 if self.ok else 1

    @property
    def passed(self) -> int:
        return sum(result.status == "passed" for result in self.examples)

    @property
    def failed(self) -> int:
        return sum(result.status == "failed" for result in self.examples)

    @property
    def disputed(self) -> int:
        return sum(result.status == "disputed" for result in self.examples)

    def add(self, other: Report) -> None:
        self.diagnostics = ordered([*self.diagnostics, *other.diagnostics])
        self.examples += other.examples
        self.coverage |= other.coverage
        self.files += other.files
        self.folders += other.folders

    def as_json(self) -> dict[str, object]:
        return {
            "diagnostics": [diagnostic.as_json() for diagnostic in self.diagnostics],
            "examples": {"passed": self.passed, "failed": self.failed, "disputed": self.disputed},
            "coverage": {game: {**asdict(one), "percent": one.percent} for game, one in self.coverage.items()},
            "files": [shown(path) for path in self.files],
        }
