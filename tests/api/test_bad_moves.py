from tests.support.api import refused

JSON, DRAW = "application/json", '{"version": 0, "action": "draw"}'


def test_each_bad_move_is_refused_with_its_own_status(client):
    game = client.create("Ann", "Bo")
    ann, bo = (f"Bearer {token}" for token in game.tokens)
    for status, path, token, body in [
        (404, "/api/games/nothing", ann, DRAW),
        (401, game.path, None, DRAW),
        (401, game.path, "Bearer wrong", DRAW),
        (401, game.path, ann.replace("Bearer", "Basic"), DRAW),
        (422, game.path, bo, DRAW),
        (409, game.path, ann, '{"version": 3, "action": "draw"}'),
        (422, game.path, ann, '{"version": 0, "action": "dance"}'),
        (422, game.path, ann, '{"version": 0.0, "action": "draw"}'),
        (422, game.path, ann, '{"version": 0, "action": "draw", "more": 1}'),
        (422, game.path, ann, "{"),
    ]:
        headers = {"Content-Type": JSON} | ({"Authorization": token} if token else {})
        assert refused(client.post(f"{path}/actions", content=body, headers=headers))[0] == status


def test_no_other_method_path_or_kind_of_body_makes_a_move(client):
    game = client.create("Ann", "Bo")
    for method, route, content_type in [
        ("PUT", "/actions", JSON),
        ("POST", "/actions/more", JSON),
        ("POST", "/actions", "text/plain"),
    ]:
        headers = {"Content-Type": content_type, **game.headers(0)}
        assert client.request(method, game.path + route, content=DRAW, headers=headers).is_error
    assert game.view()["version"] == 0


def test_a_heartbeat_is_taken_only_from_those_in_the_room(client, device):
    path = f"{client.create('Ann', 'Bo').path}/presence"
    assert client.put(path).status_code == 204
    assert refused(device().put(path)) == (404, "no_such_game")
