"""Things to print or to scan. Their libraries are loaded only when one is asked for."""

from dataclasses import dataclass

from collecting_dominoes.app.workers import Workers
from collecting_dominoes.learn.challenges.classes import Source, puzzles_from
from collecting_dominoes.paper import printables
from collecting_dominoes.paper.qr import qr_code


@dataclass(frozen=True)
class Printing:
    _workers: Workers

    async def blank_sheet(self, language: str) -> str:
        return await self._workers.run("normal", printables.blank_sheet, language)

    async def cut_out_tiles(self, language: str) -> str:
        return await self._workers.run("normal", printables.cut_out_tiles, language)

    async def worksheet(self, language: str, source: Source, seed: int, count: int) -> str:
        hands = await self._workers.run("normal", puzzles_from, source, seed, count)
        return await self._workers.run(
            "normal", printables.worksheet, language, source, seed, hands
        )

    async def qr_code(self, text: str) -> list[list[int]]:
        return await self._workers.run("normal", qr_code, text)
