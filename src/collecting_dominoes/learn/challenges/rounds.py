"""From a scored round to a challenge, and from a challenge to the same deal."""

from binascii import crc32

from collecting_dominoes.bots.roster import BOTS, STAND_IN
from collecting_dominoes.learn.challenges.kinds import Challenger, Rival, RoundChallenge
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.match.replay import scored_round
from collecting_dominoes.match.round import Round
from collecting_dominoes.rules.game import TILES_DEALT
from collecting_dominoes.rules.tiles import write_tiles


def challenge_from(match: Match, number: int, seat: int) -> RoundChallenge:
    """It holds the wall, so the round must be scored. A stand-in plays for all but our bots."""
    played, own = scored_round(match, number), match.seats[seat]
    result = {"score": played.scores[seat], "helped": played.helped[seat]}
    challenger = Challenger.model_validate({"name": own.name, "picture": own.picture, **result})
    rivals = tuple(
        Rival(other.bot) if other.bot in BOTS else Rival(STAND_IN, stands_in=True)
        for at, other in enumerate(match.seats)
        if at != seat
    )
    options = match.options.open_hands, match.options.hints
    return RoundChallenge(challenger, played.wall, played.first, seat, rivals, *options)


def match_for(challenge: RoundChallenge, player: Seat) -> Match:
    """One round, with the player in the challenger's seat."""
    seats = [Seat(bot=rival.bot) for rival in challenge.rivals]
    seats.insert(challenge.seat, player)
    options = Options(first=challenge.first, open_hands=challenge.open_hands, hints=challenge.hints)
    return Match.lobby(seats, options).needing_a_person().deal(challenge.wall)


def bot_seed(played: Round, seat: int) -> int:
    """A computer's seed for this move: the same deal and moves give the same seed.

    Of the deal it uses only the computer's own tiles, so it says nothing of the wall.
    """
    dealt = played.game.hands[seat][:TILES_DEALT]
    return crc32(f"{write_tiles(dealt)} {len(played.actions)}".encode())
