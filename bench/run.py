"""Times refgen beside plain WeasyPrint, headless Chromium and Typst, and prints the tables of docs/speed.md.

    .venv/bin/python bench/run.py [--cards 200,2000] [--repeats 3]

Every time is the wall time of a new process, and the median of the repeats. Needs Linux or macOS, `chromium` on the
PATH, and the `typst` package, which requirements-dev.txt installs.
"""

from __future__ import annotations

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import decks
from dice import time_dice

from refgen import fonts

REFGEN = [sys.executable, "-m", "refgen"]
PLAIN = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[2])"
TYPST = "import sys, typst; typst.compile(*sys.argv[1:3], font_paths=sys.argv[3:], ignore_system_fonts=True)"


class Bench:
    def __init__(self, home: Path):
        self.home = home
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.megabytes: dict[str, float] = defaultdict(float)

    def time(self, name: str, *command: object) -> None:
        """The peak is that of the largest single process, the command's children included."""
        environment = {**os.environ, "REFGEN_CACHE": str(self.home / "cache")}
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        noise: list[bytes] = []
        reader = threading.Thread(target=lambda: noise.append(process.stderr.read() if process.stderr else b""))
        reader.start()
        _, status, usage = os.wait4(process.pid, 0)
        self.seconds[name].append(time.perf_counter() - start)
        reader.join()
        if status:
            sys.exit(f"{name} failed:\n{noise[0].decode(errors='replace')}")
        self.megabytes[name] = max(
            self.megabytes[name], usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        )

    def median(self, name: str) -> float:
        return statistics.median(self.seconds[name])


def time_deck(home: Path, count: int, repeats: int) -> None:
    bench, game, out = Bench(home), home / "deck", home / "out"
    build = [*REFGEN, "build", game, "-o", out, "--only", "datacards", "--to"]
    page, pdf = (
        out / "deck" / "ja" / "datacards.html",
        {name: home / f"{name}.pdf" for name in ("plain WeasyPrint", "Chromium", "Typst")},
    )
    chromium = [
        "chromium",
        "--headless",
        *["--no-sandbox"] * (os.geteuid() == 0),
        f"--user-data-dir={home / 'profile'}",
    ]
    for _ in range(repeats):
        units = {number: decks.unit(number) for number in range(count)}
        decks.write_deck(game, units)
        decks.write_typst(home / "deck.typ", units)
        subprocess.run([*map(str, build), "html", "--no-cache"], check=True, stdout=subprocess.DEVNULL)
        bench.time("plain WeasyPrint", sys.executable, "-c", PLAIN, page, pdf["plain WeasyPrint"])
        bench.time("Chromium", *chromium, "--no-pdf-header-footer", f"--print-to-pdf={pdf['Chromium']}", page.as_uri())
        bench.time(
            "Typst",
            sys.executable,
            "-c",
            TYPST,
            home / "deck.typ",
            pdf["Typst"],
            (fonts.regular("Noto Sans JP").path or home).parent,
        )
        shutil.rmtree(home / "cache", ignore_errors=True)
        bench.time("refgen, cold", *build, "pdf")
        bench.time("refgen, nothing changed", *build, "pdf")
        decks.write_deck(game, units | {count // 2: decks.unit(count // 2, points=999)})
        bench.time("refgen, one card edited", *build, "pdf")
        decks.write_deck(game, {0: units[0], count: decks.unit(count)} | units)
        bench.time("refgen, one card inserted", *build, "pdf")
    pdf["refgen, cold"] = page.with_suffix(".pdf")
    print(f"\n| {count} cards | seconds | × plain | × Chromium | × Typst | peak MB | PDF MB |\n|{'---|' * 7}")
    for name in bench.seconds:
        ratios = " | ".join(f"{bench.median(name) / bench.median(other):.2f}" for other in list(pdf)[:3])
        size = f"{pdf[name].stat().st_size / 10**6:.2f}" if name in pdf else ""
        print(f"| {name} | {bench.median(name):.2f} | {ratios} | {bench.megabytes[name]:.0f} | {size} |", flush=True)


def time_check(home: Path, repeats: int) -> None:
    bench = Bench(home)
    print("\n| `refgen check` | seconds | peak MB |\n|---|---|---|")
    for count in (500, 5000):
        name = f"{count} rules and examples"
        decks.write_rules(home / f"rules_{count}", count)
        for _ in range(repeats):
            bench.time(name, *REFGEN, "check", home / f"rules_{count}")
        print(f"| {name} | {bench.median(name):.2f} | {bench.megabytes[name]:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", default="200,2000")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as home:
        for count in options.cards.split(","):
            time_deck(Path(home) / count, int(count), options.repeats)
        time_check(Path(home), options.repeats)
    time_dice(options.repeats)


if __name__ == "__main__":
    main()
