"""The command line: one small file per command, and all printing."""


def main() -> None:
    """Run the command in `sys.argv` and exit. All is imported in here, where Ctrl-C is caught."""
    interrupts = None
    try:
        import sys

        from refgen.cli.interrupts import Interrupts

        interrupts = Interrupts()
        from refgen.cli.app import run
        from refgen.cli.streams import prepare_streams

        prepare_streams()
        status = run(sys.argv[1:], lambda: interrupts.came)
        interrupts.ignore()
    except BaseException as fault:
        # Python and its libraries may turn a Ctrl-C during an import into another exception.
        if not isinstance(fault, KeyboardInterrupt) and not (interrupts and interrupts.came):
            raise
        status = 130
    raise SystemExit(status)
