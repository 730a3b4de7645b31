"""Each device's players. A change names its player, so no tab can give stars to another child."""

from collections.abc import Callable, Iterable
from functools import reduce

from typing_extensions import TypedDict

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.locks import Locks, retried
from collecting_dominoes.app.players.roster import Choice, Player, Roster
from collecting_dominoes.app.store import SavedRoster, Store
from collecting_dominoes.learn.journey import Progress, progress
from collecting_dominoes.match.seats import Picture


class PlayerView(TypedDict):
    id: str
    origin: str
    name: str
    picture: Picture
    has_picked: bool
    stars: dict[str, int]
    choices: dict[str, str]
    journey: Progress


class RosterView(TypedDict):
    revision: int
    players: list[PlayerView]


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks = Locks()

    async def roster(self, caller: Caller) -> Roster:
        return (await self._read(caller))[0]

    async def view(self, caller: Caller) -> RosterView:
        return _view(*await self._read(caller))

    async def save(self, caller: Caller, player_id: str, name: str, picture: Picture) -> RosterView:
        return await self._change(caller, lambda old: old.with_details(player_id, name, picture))

    async def save_progress(
        self,
        caller: Caller,
        player_id: str,
        stars: dict[str, int],
        choices: dict[Choice, str | None],
    ) -> RosterView:
        """Add to a player's stars and choices. A choice of none is taken back."""

        def edit(roster: Roster) -> Roster:
            player = roster.player(player_id).awarded(stars)
            chosen = {key: word for key, word in {**player.choices, **choices}.items() if word}
            return roster.with_player(player_id, player.model_copy(update={"choices": chosen}))

        return await self._change(caller, edit)

    async def save_sum(self, caller: Caller, player_id: str, *, is_right: bool) -> RosterView:
        def edit(roster: Roster) -> Roster:
            return roster.with_player(
                player_id, roster.player(player_id).after_sum(is_right=is_right)
            )

        return await self._change(caller, edit)

    async def merge(self, caller: Caller, others: Iterable[Player]) -> RosterView:
        return await self._change(caller, lambda old: reduce(Roster.joined_by, others, old))

    async def add(self, caller: Caller, player: Player) -> str | None:
        """The id that they have here."""
        await self.merge(caller, [player])
        return (await self.roster(caller)).id_of(player)

    async def delete(self, caller: Caller, player_id: str) -> RosterView:
        return await self._change(caller, lambda old: old.without(player_id))

    @retried
    async def _change(self, caller: Caller, edit: Callable[[Roster], Roster]) -> RosterView:
        async with self._locks[caller.device.id]:
            before, revision = await self._read(caller)
            if (after := edit(before)) != before:
                revision += 1
                saved = SavedRoster(caller.device.id, revision, after.model_dump_json())
                await self._store.save_roster(saved)
            return _view(after, revision)

    async def _read(self, caller: Caller) -> tuple[Roster, int]:
        if not (saved := await self._store.roster(caller.device.id)):
            return Roster(), 0
        try:
            return Roster.model_validate_json(saved.roster), saved.revision
        except ValueError as error:
            raise StorageError("players_damaged") from error


def _view(roster: Roster, revision: int) -> RosterView:
    players: list[PlayerView] = [
        {
            "id": player_id,
            "origin": player.origin,
            "name": player.name,
            "picture": player.picture,
            "has_picked": player.has_picked,
            "stars": player.stars,
            "choices": {str(key): word for key, word in player.choices.items()},
            "journey": progress(player.stars),
        }
        for player_id, player in roster.players.items()
    ]
    return {"revision": revision, "players": players}
