import os

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitor, find_chromium, launch


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        missing = (
            "*** THE PAGE WAS NOT TESTED: Chromium is missing. Install it (apt install chromium,"
            " brew install chromium), or set CHROMIUM to the path of Chrome. ***"
        )
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    visitors = []

    def arrive(*arguments, **options):
        visitors.append(Visitor(browser, server, *arguments, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
