"""Collecting Dominoes as an OpenSpiel game. Importing this registers `collecting_dominoes`.

OpenSpiel wants chance to be explicit, so each tile is chosen at the moment it is dealt or drawn.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from collecting_dominoes.envs import common
from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import ALL_TILES, Action, Game, Tile, View, best_score, write_tiles
from collecting_dominoes.rules.actions import ALL_ACTIONS
from collecting_dominoes.rules.game import PLAYERS, TILES_DEALT, check_players

with common.needing("openspiel"):
    import pyspiel

_TYPE = pyspiel.GameType(
    short_name="collecting_dominoes",
    long_name="Collecting Dominoes",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=max(PLAYERS),
    min_num_players=min(PLAYERS),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2},
)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        players = (params or {}).get("players", 2)
        check_players(players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(ALL_ACTIONS),
            max_chance_outcomes=len(ALL_TILES),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=3 * (len(ALL_TILES) - players * TILES_DEALT),  # draw, discard, take
        )
        super().__init__(_TYPE, info, params or {})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(ALL_TILES)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        sees = getattr(iig_obs_type, "private_info", pyspiel.PrivateInfoType.SINGLE_PLAYER)
        return _Observer(self.num_players(), is_private=sees != pyspiel.PrivateInfoType.NONE)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._players: int = game.num_players()
        self._chosen: tuple[Tile, ...] = ()
        self._round: Game | None = None
        self._drawing = False

    def current_player(self) -> Any:
        if self._round is None or self._drawing:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self._round.is_over else self._round.to_move

    def is_terminal(self) -> bool:
        return self._round is not None and self._round.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = self._unchosen()
        return [(tile.bit, 1 / len(left)) for tile in left]

    def returns(self) -> list[float]:
        if self._round is None or not self._round.is_over:
            return [0.0] * self._players
        return common.win_shares(list(map(best_score, self._round.hands)))

    def view(self, seat: int | None) -> View:
        if self._round is not None:
            return self._round.view(seat)
        dealt = [self._chosen[s * TILES_DEALT :][:TILES_DEALT] for s in range(self._players)]
        hand, sizes = () if seat is None else dealt[seat], tuple(map(len, dealt))
        return View(seat, None, hand, None, sizes, len(self._unchosen()), (), (), ())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """The same history with the tiles that `player` has not seen shuffled among themselves."""
        unseen = [tile.bit for tile in self.view(player).unseen]
        swaps = dict(zip(unseen, sorted(unseen, key=lambda _: sampler()), strict=True))
        state = _State(self.get_game())
        for action in self.history():
            state.apply_action(swaps.get(action, action) if state.is_chance_node() else action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(common.NUMBER_OF[action] for action in self.view(player).legal_actions)

    def _apply_action(self, number: int) -> None:
        if self._round is None or self._drawing:
            self._choose(number)
            return
        action = common.action_for(number)
        after = self._round.apply(action)
        self._drawing = action == Action.DRAW
        if not self._drawing:
            self._round = after

    def _choose(self, bit: int) -> None:
        if bit not in (tile.bit for tile in self._unchosen()):
            raise DominoError("not_in_wall", text=bit)
        self._chosen += (ALL_TILES[bit],)
        if self._round is not None:
            wall = (ALL_TILES[bit], *self._unchosen())
            self._round, self._drawing = replace(self._round, wall=wall).apply(Action.DRAW), False
        elif len(self._chosen) == self._players * TILES_DEALT:
            self._round = Game.from_wall((*self._chosen, *self._unchosen()), self._players)

    def _unchosen(self) -> list[Tile]:
        return [tile for tile in ALL_TILES if tile not in self._chosen]

    def _action_to_string(self, player: int, number: int) -> str:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return f"deal {ALL_TILES[number]}" if is_chance else str(ALL_ACTIONS[number])

    def describe(self, seat: int | None) -> str:
        return common.description(self.view(seat)) + ("; drawing" if self._drawing else "")

    def __str__(self) -> str:
        return f"{write_tiles(self._chosen)}\n{self.describe(None)}"


class _Observer:
    def __init__(self, players: int, *, is_private: bool) -> None:
        self._is_private = is_private
        self.tensor = np.zeros(common.observation_size(players), dtype=np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = common.observation(state.view(player if self._is_private else None))

    def string_from(self, state: _State, player: int) -> str:
        return state.describe(player if self._is_private else None)


pyspiel.register_game(_TYPE, _Game)
