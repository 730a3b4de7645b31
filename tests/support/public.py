"""A public server, and devices that reach it as a proxy on loopback would pass them on."""

from contextlib import ExitStack

from collecting_dominoes.server.public import Public
from collecting_dominoes.server.settings import Settings
from tests.support.api import Client
from tests.support.servers import HOME_NAME, LiveServer

URL = f"http://{HOME_NAME}/"


class PublicServer(LiveServer, ExitStack):
    def __init__(self, data, url=URL, passphrase="", proxies=(), **settings):
        ExitStack.__init__(self)
        public = Public.parse(url, proxies, passphrase)
        LiveServer.__init__(self, Settings(data, public=public, **settings))
        self.callback(self.stop)

    def device(self, address="192.0.2.1"):
        client = self.enter_context(Client(self.url))
        client.headers["X-Forwarded-For"] = address
        return client
