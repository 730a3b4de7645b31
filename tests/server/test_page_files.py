import pytest

from tests.support.api import refused


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("page/core/dom.js", "text/javascript"),
        ("page/ui/tile.css", "text/css"),
        ("page/font.ttf", "font/ttf"),
        ("languages/de.json", "application/json"),
    ],
)
def test_a_file_is_sent_again_only_if_it_is_not_the_one_that_the_browser_has(client, path, kind):
    first = client.get(path)
    assert first.headers["content-type"].startswith(kind)
    tags = first.headers["etag"], f"W/{first.headers['etag']}", '"older"'
    answers = [client.get(path, headers={"If-None-Match": tag}) for tag in tags]
    assert [answer.status_code for answer in answers] == [304, 304, 200]
    assert answers[-1].content == first.content != b""


@pytest.mark.parametrize(
    "path", ["page/", "page/%2e%2e/text.py", "page/index.html", "page/a%00.js"]
)
def test_no_other_file_is_served(client, path):
    assert refused(client.get(path))[0] == 404
