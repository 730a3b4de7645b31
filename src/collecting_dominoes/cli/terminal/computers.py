"""The computers in a terminal game: ours, and a user's own."""

from collecting_dominoes.bots.own import Entry, OwnBot
from collecting_dominoes.match import Match


class Computers:
    def __init__(self, own_bots: tuple[Entry, ...], seed: int | None) -> None:
        self._entries, self._seed = {entry.name: entry for entry in own_bots}, seed
        self._running: dict[int, OwnBot] = {}

    @property
    def options(self) -> str:
        """What to add to a command, to have the same bots again."""
        return "".join(f' --bot "{bot.name}={bot.code}"' for bot in self._entries.values())

    def absent_from(self, match: Match) -> list[str]:
        named = {str(seat.bot) for seat in match.seats if seat.has_own_bot}
        return sorted(named - self._entries.keys())

    def moved(self, match: Match, seat: int) -> Match:
        """The match after that seat's move, or its grouping."""
        seed = None if self._seed is None else self._seed + match.version
        bot, view = match.bot_turn(seat, seed)
        if not match.seats[seat].has_own_bot:
            return match.act(seat, bot.choose(view))
        if not (entry := self._entries.get(str(match.seats[seat].bot))):
            return match.with_answer(seat, None, seed)
        own = self._running.setdefault(seat, OwnBot(entry, seed))
        return match.with_answer(seat, own.answer(view), seed)

    def close(self) -> None:
        """Stop the user's bots. The next round starts them afresh."""
        while self._running:
            self._running.popitem()[1].close()
