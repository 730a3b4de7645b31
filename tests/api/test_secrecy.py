import json
import re
from contextlib import ExitStack
from random import Random

from collecting_dominoes.match.fields import write_lanes
from collecting_dominoes.rules import best_grouping
from collecting_dominoes.rules.itemised import written


def tiles_in(text):
    return set(re.findall(r"\b[0-6]-[0-6]\b", text))


def known_to(game, seat):
    """Worked out from the whole game, without the view that is being tested."""
    tiles = [event.tile for event in game.events if event.kind in ("discard", "take")]
    if seat is not None:
        tiles += [*game.hands[seat], game.drawn if game.to_move == seat else None]
    return set(written(filter(None, tiles)))


def readable_routes(game):
    """Every GET route that there is, so that a new one is tested without being listed."""
    paths = game.client.get("/openapi.json").json()["paths"]
    return [
        path.format(game_id=game.id, number=1, seat=1)
        for path, methods in paths.items()
        if "get" in methods and path.startswith("/api/games") and not path.endswith("/events")
    ]


def test_until_scoring_no_route_or_event_holds_a_hidden_tile_or_anothers_token(begun, server):
    players = [begun.host, begun.guest]
    lookers = [(begun.host, 0), (begun.guest, 1), (begun.host, None), (begun.tv, None)]
    every_route, random = readable_routes(begun.host), Random(1)

    def check(answer, mover, routes=every_route):
        game = server.match(begun.host.id).round.game
        assert tiles_in(answer.text) <= known_to(game, mover)
        for (looker, seat), stream in zip(lookers, streams, strict=True):
            events = [next(stream)]
            while events[-1]["revision"] < answer.json()["revision"]:  # A first hint is a change.
                events.append(next(stream))
            seen = json.dumps(events) + looker.send("POST", "/best", seat).text
            for route in routes:
                seen += looker.client.get(route, headers=looker.headers(seat)).text
            assert set(written(() if seat is None else game.hands[seat])) <= tiles_in(seen)
            assert tiles_in(seen) <= known_to(game, seat)
            others = [p.tokens[at] for at, p in enumerate(players) if p is not looker]
            assert not any(token in seen for token in others)
            assert "seed" not in seen

    with ExitStack() as stack:
        streams = [stack.enter_context(game.stream(seat)) for game, seat in lookers]
        check(begun.tv.send("GET"), None)
        while (seat := begun.tv.view()["to_move"]) is not None:
            action = random.choice(players[seat].view(seat)["legal_actions"])
            answer = players[seat].act(seat, action)
            check(answer, seat, () if answer.json()["version"] % 3 else every_route)
        lanes = write_lanes(best_grouping(server.match(begun.host.id).round.game.hands[0]).lanes)
        check(begun.host.send("PUT", "/grouping", 0, round=1, groups=lanes, done=True), 0)
        assert begun.tv.view()["scores"] is None
        begun.guest.send("PUT", "/grouping", 1, round=1, groups={}, done=True)
        assert len(next(event for event in streams[-1] if event["scores"])["hands"]) == 2


def test_an_error_does_not_tell_where_a_hidden_tile_is(begun, server):
    game = server.match(begun.host.id).round.game

    def refusals(tile):
        answers = (
            begun.host.act(0, f"take {tile}"),
            begun.host.send("PUT", "/grouping", 0, round=1, groups={str(tile.high): [str(tile)]}),
        )
        return [answer.text.replace(str(tile), "TILE") for answer in answers]

    assert refusals(game.wall[0]) == refusals(game.hands[1][0])


def test_no_two_games_have_the_same_wall(client, server):
    assert len({server.match(client.create("Ann", "Bo").id).round.wall for _ in range(5)}) == 5
