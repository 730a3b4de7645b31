"""`serve`: the game in a browser."""

import threading
from pathlib import Path
from typing import Annotated

from typer import Option

from collecting_dominoes.cli.bot_options import SECONDS, Bots, BotSeconds
from collecting_dominoes.cli.files import data_folder
from collecting_dominoes.messages import say


def serve(
    lan: Annotated[bool, Option("--lan", help="Let other devices on this network join.")] = False,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="Listen on this port.")
    ] = None,
    data: Annotated[Path | None, Option(metavar="DIR", help="Keep games in this folder.")] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also answer to this host name.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    bots: Bots = None,
    bot_seconds: BotSeconds = SECONDS,
) -> None:
    """Serve the game, and open it in your browser.

    Example: collecting-dominoes serve --lan
    """
    import webbrowser

    from collecting_dominoes.bots.own import read_entries
    from collecting_dominoes.server import launch
    from collecting_dominoes.server.settings import Settings

    own_bots = read_entries(bots or (), bot_seconds)
    settings = Settings(data or data_folder(), lan, tuple(allow_host or ()), own_bots)
    running = launch.already_serving(settings, port)

    def announce(port: int) -> None:
        address = f"http://127.0.0.1:{port}/"
        print(say("serve.already" if running else "serve.ready", address=address), flush=True)
        if lan:
            _show_lan(port)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=not running).start()

    if running:
        announce(running)
    else:
        launch.serve(settings, port, announce)


def _show_lan(port: int) -> None:
    import segno

    from collecting_dominoes.cli.terminal.screen import Screen
    from collecting_dominoes.server import network

    screen = Screen()
    links = network.links(port)
    if not links:
        screen.line(say("invite.no_network"))
        return
    screen.heading(say("serve.lan", address=links[0]))
    screen.qr_code([list(row) for row in segno.make_qr(links[0]).matrix_iter(border=3)])
    if links[1:]:
        screen.line(say("serve.others", addresses="  ".join(links[1:])))
