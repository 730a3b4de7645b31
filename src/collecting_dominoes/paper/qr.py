"""QR codes, for the page and for paper."""

from collecting_dominoes.errors import DominoError

LONGEST_QR_TEXT = 2000
"""Bytes. A camera could not read more from a screen."""


def qr_code(text: str) -> list[list[int]]:
    """Its rows of light and dark squares."""
    import segno  # Late, so that nothing else waits for it.

    if len(text.encode(errors="replace")) > LONGEST_QR_TEXT:
        raise DominoError("request_too_large")
    return [list(row) for row in segno.make_qr(text, error="m").matrix]
