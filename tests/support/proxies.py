"""The real Caddy and nginx on loopback, with the files of `deploy/` and a made-up certificate."""

import os
import socket
import subprocess
from contextlib import contextmanager

from tests.support.games import ROOT
from tests.support.servers import HOME_NAME, eventually

PROGRAMS = {"caddy": "caddy", "nginx": "/usr/sbin/nginx"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _filled(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new, 1)
    return text


def _caddy(folder, port, upstream):
    site = f"{HOME_NAME}:{port} {{\nbind 127.0.0.1\ntls {folder}/cert.pem {folder}/key.pem"
    alone = "{\nadmin off\nauto_https off\nocsp_stapling off\n"
    changes = {"{\n": alone, "example.org {": site, "6628": str(upstream)}
    (folder / "Caddyfile").write_text(_filled("Caddyfile", changes))
    return "run", "--config", folder / "Caddyfile"


def _nginx(folder, port, upstream):
    certificates = "/etc/letsencrypt/live/example.org"
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen [::]:443 ssl http2;": "",
        f"{certificates}/fullchain.pem": f"{folder}/cert.pem",
        f"{certificates}/privkey.pem": f"{folder}/key.pem",
        "example.org": HOME_NAME,
        "6628": str(upstream),
    }
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    site = _filled("nginx-site.conf", changes)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {temporary}\n{site} }}")
    return "-e", "stderr", "-c", folder / "nginx.conf"


@contextmanager
def proxy(name, folder, port, upstream):
    certificate = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        f"/CN={HOME_NAME}",
    ]
    certificate += (
        "-addext",
        f"subjectAltName=DNS:{HOME_NAME}",
        "-keyout",
        "key.pem",
        "-out",
        "cert.pem",
    )
    subprocess.run(certificate, cwd=folder, check=True, capture_output=True)
    arguments = {"caddy": _caddy, "nginx": _nginx}[name](folder, port, upstream)
    own_home = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))

    def is_listening():
        assert process.poll() is None, (folder / "log").read_text()
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", port)) == 0

    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            [PROGRAMS[name], *arguments], env=own_home, stdout=log, stderr=log
        ) as process,
    ):
        try:
            eventually(is_listening)
            yield
        finally:
            process.kill()
