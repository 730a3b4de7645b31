"""The program's entry point. It imports late, so that Ctrl-C while it starts is no traceback."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from collecting_dominoes import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
