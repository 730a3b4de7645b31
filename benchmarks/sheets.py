"""What editing one cell takes, on a short sheet and on the longest."""

import tempfile
from pathlib import Path
from statistics import median

import httpx2

from benchmarks.report import Report
from benchmarks.wire import server

HANDS = "6-6 6-5 6-4 6-3 6-2,5-5 5-4 5-3 5-2 5-1,4-4 4-3 4-2 4-1,3-3 3-2 3-1 2-2"


def edit_ms(client: httpx2.Client, sheet_id: str, edits: int) -> float:
    """As the page asks, with the last 50 rounds in the answer."""
    times = []
    for revision in range(edits):
        path = f"/api/sheets/{sheet_id}/rounds/1?last=50&revision={revision}"
        answer = client.put(path, json={"cells": [{"text": str(revision)}]}).raise_for_status()
        times.append(1000 * answer.elapsed.total_seconds())
    return median(times)


def main() -> None:
    report = Report("Editing a cell of a sheet of four hands, until the answer")
    with (
        tempfile.TemporaryDirectory() as folder,
        server(Path(folder)) as (_, port),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=300) as client,
    ):
        for rounds in 50, 500, 10_000:
            file = "Ann,Bo,Cy,Di\n" + f"{HANDS}\n" * rounds
            sheet = client.post("/api/sheets/import", content=file).raise_for_status().json()
            report.add(f"{rounds:,} rounds", edit_ms(client, sheet["id"], 21), "ms")
    report.finish()


if __name__ == "__main__":
    main()
