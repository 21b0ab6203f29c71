"""`refgen doctor`."""

from __future__ import annotations

from refgen.api.doctor import examine
from refgen.cli.terminal import paint


def command() -> int:
    """Say what this machine lacks, and how to get it."""
    sound = True
    for finding in examine():
        verdict = paint("NO ", "error") if finding.fix else paint("ok ", "good")
        print(f"{verdict} {finding.subject}: {paint(finding.state, '')}")
        if finding.fix:
            print(f"    {paint('hint:', 'good')} {finding.fix}")
            sound = False
    print("Everything that refgen needs is here." if sound else "Something is missing; the hints say what to do.")
    return 0 if sound else 2
