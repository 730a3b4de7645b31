"""The server's cookies, which no script can read."""

from collecting_dominoes.server.public import Public

COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it."""


def cookie(name: str, value: str, public: Public | None, scheme: str) -> str:
    """The text of a `Set-Cookie` header."""
    path = public.path if public else "/"
    secure = "; Secure" if (public.origin if public else scheme).startswith("https") else ""
    return f"{name}={value}; Max-Age={COOKIE_SECONDS}; Path={path}; HttpOnly; SameSite=Lax{secure}"
