"""A parent who keeps the score of real tiles on a sheet."""

from playwright.sync_api import expect

from tests.support.game_screen import figures


def open_sheet(parent, text, scoring=None):
    """On the server, a sheet that begins as this CSV file. Returns its address under `api/`."""
    request = parent.page.request
    sheet = request.post(f"{parent.url}api/sheets/import", data=text.encode()).json()
    address = f"{parent.url}api/sheets/{sheet['id']}"
    if scoring:
        request.put(f"{address}/scoring?revision=0", data={"scoring": scoring})
    parent.go(f"sheet/{sheet['id']}")
    parent.page.get_by_role("cell").get_by_role("button").first.wait_for()
    return address


def pick(parent, tile):
    return parent.page.locator(f'button:has([data-tile="{tile}"])')


def tap_tiles(parent, tiles):
    for tile in tiles.split():
        parent.click(pick(parent, tile))


def has_rounds(parent, *rounds):
    """The last row, which is always empty, is left out."""
    cells = figures(points for row in rounds for points in row)
    expect(parent.page.locator("tbody tr:not(:last-child) td")).to_have_text(cells)


def preview_sheet(parent, data, name="scores.csv"):
    parent.upload("Import a sheet", name, data)
    parent.button("Save").wait_for()


def import_sheet(parent, data, name="scores.csv"):
    preview_sheet(parent, data, name)
    save_preview(parent)


def save_preview(parent):
    expect(parent.button("Save")).to_be_enabled()
    parent.press("Save")
    parent.page.wait_for_url("**/#/sheet/*")
