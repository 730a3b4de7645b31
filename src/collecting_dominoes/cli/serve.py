"""`serve`: the game in a browser."""

import threading
from pathlib import Path
from typing import Annotated

from typer import Option

from collecting_dominoes.cli.bot_options import SECONDS, Bots, BotSeconds
from collecting_dominoes.cli.files import data_folder
from collecting_dominoes.errors import DominoError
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
    public: Annotated[
        str | None, Option(metavar="URL", help="Serve behind a proxy at this address.")
    ] = None,
    proxy: Annotated[
        list[str] | None, Option(metavar="IP", help="Trust a proxy on this other machine.")
    ] = None,
    passphrase: Annotated[
        str,
        Option(
            metavar="TEXT",
            envvar="COLLECTING_DOMINOES_PASSPHRASE",
            help="Let in only those who were invited.",
        ),
    ] = "",
    storage: Annotated[
        int | None, Option(min=1, metavar="MB", help="Store at most this much.")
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
    from collecting_dominoes.server import launch, ports
    from collecting_dominoes.server.public import Public
    from collecting_dominoes.server.settings import STORAGE_MB, Settings

    own_bots = read_entries(bots or (), bot_seconds)
    if (lan and public is not None) or (public is None and (proxy or passphrase)):
        raise DominoError("public_flags")
    outside = None if public is None else Public.parse(public, tuple(proxy or ()), passphrase)
    names, megabytes = tuple(allow_host or ()), storage or STORAGE_MB
    settings = Settings(data or data_folder(), lan, names, own_bots, outside, megabytes)
    if outside:

        def ready(port: int) -> None:
            print(say("serve.public", port=str(port), address=outside.url), flush=True)

        # The proxy knows only one port, so a busy one is an error.
        launch.serve(settings, ports.DEFAULT_PORT if port is None else port, ready)
        return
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
