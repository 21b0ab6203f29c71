"""`build`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from refgen.analysis import Program
from refgen.diagnostics import Diagnostic, has_errors
from refgen.documents import Printable
from refgen.documents.catalogue import documents_of
from refgen.documents.edition import Edition
from refgen.html.look import look_of
from refgen.model import Game
from refgen.pipeline.cache import Cache
from refgen.pipeline.checking import check_one
from refgen.pipeline.headroom import headroom
from refgen.pipeline.options import Options
from refgen.pipeline.output import Output, opened
from refgen.pipeline.plans import File, Printer
from refgen.pipeline.report import Report
from refgen.pipeline.scheduler import Progress, Scheduler
from refgen.pipeline.site_files import add_front_page, site_files
from refgen.pipeline.workers import Workers


@contextmanager
def scheduler_for(
    cache: bool = True, workers: Workers | None = None, progress: Progress | None = None
) -> Iterator[Scheduler]:
    """`workers` are left running for the next build; without them, new ones are started and stopped."""
    with ExitStack() as stack:
        stack.enter_context(headroom())
        store = stack.enter_context(closing(Cache(cache)))
        yield Scheduler(store, workers or stack.enter_context(closing(Workers())), progress)


def build_games(
    games: Sequence[Game | Path], out: Path, options: Options, scheduler: Scheduler, strict: bool = False
) -> tuple[Report, list[Path]]:
    """Also gives the folders that were read."""
    options.check_alone()
    report, sound, folders = Report(strict=strict), [], list[Path]()
    for game in games:
        program, found = check_one(game, strict)
        report.add(found)
        folders += program.game.folders if program else ()
        sound += [program] if program and found.ok else []
    if len(sound) == len(games):
        options.check_against(sound)
    if sound:
        with opened(out) as output:
            for program in sound:
                report.add(_build_game(program, output, options, scheduler, strict))
            report.files += add_front_page(output) if report.files else []
    return report, folders


def _build_game(program: Program, output: Output, options: Options, scheduler: Scheduler, strict: bool) -> Report:
    game = program.game
    if options.units and not any(id_ in game.units for id_ in options.units):
        return Report()
    second = options.second_lang if options.second_lang in game.languages else None
    languages = [code for code in game.languages if code in (options.lang or game.languages)]
    editions = [Edition(program, code, options.fixed_for(program), second) for code in languages]
    printed = set(options.formats) != {"site"}
    documents = (d for edition in editions for d in documents_of(edition, options.only, options.units) if printed)
    return print_documents(
        editions, documents, output, options, scheduler, strict, whole=not (options.only or options.units)
    )


def print_documents(
    editions: Sequence[Edition],
    documents: Iterable[Printable],
    output: Output,
    options: Options,
    scheduler: Scheduler,
    strict: bool = False,
    whole: bool = False,
) -> Report:
    """Write documents of one game, in the languages of its `authors`, or nothing if that meets an error.

    If they are the `whole` game, files of documents that it no longer has are removed.
    """
    if not editions:
        return Report()
    game, known = editions[0].game, len(scheduler.problems)
    printer = Printer(game, look_of(game.folders, game.accent, scheduler.problems), options, scheduler)
    titles = {f"{game.id}/{edition.language}": edition.imprint.footer for edition in editions}
    titles |= {f"languages/{edition.language}/name": edition.locale.name for edition in editions}
    titles |= {f"languages/{edition.language}/read": edition.locale.say("site_read") for edition in editions}
    started, parts = [], set()

    def add(language: str, files: Iterable[File]) -> None:
        for name, data, part in files:
            parts.add(f"{game.id}/{language}/{part}")
            output.add(f"{game.id}/{language}/{name}", data, f"{game.id}/{language}/{part}")

    if not has_errors(scheduler.problems[known:]):
        for document in documents:
            started.append((document.imprint.language, printer.start(document)))
            titles[f"{game.id}/{document.imprint.language}/{document.id}"] = document.title
        for edition in editions if "site" in options.formats else ():
            add(edition.language, site_files(edition, printer.look, options, scheduler))
        while started:
            language, finish = started.pop(0)
            add(language, finish())
    problems: list[Diagnostic] = [
        *scheduler.problems[known:],
        *(p for edition in editions for p in edition.wording.problems),
    ]
    if has_errors(problems, strict):
        output.abandon()
        return Report(problems)

    def replaces(part: str) -> bool:
        id_, _, rest = part.partition("/")
        language, _, document = rest.partition("/")
        format_ = document.rpartition("/")[2]
        covered = language in (edition.language for edition in editions) or language not in game.languages
        gone = whole and id_ == game.id and covered and format_ in options.formats
        return gone or (part in parts and "/assets/" not in part)

    output.record["titles"] |= titles
    return Report(problems, files=output.commit(replaces))
