"""The table over HTTP: routes, the live stream, storage, the page and the printables.

Its routes are public. Its Python is private.
"""
