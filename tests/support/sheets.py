"""Score sheets in tests: changed over HTTP, or imported in the page as a parent does."""

from playwright.sync_api import expect


class RemoteSheet:
    """Unless a change is given a query, it names the sheet's present revision."""

    def __init__(self, client, sheet_id=None, **body):
        if not sheet_id:
            created = client.post("/api/sheets", json={"players": ["Ann", "Bo"], **body})
            sheet_id = created.json()["id"]
        self.client, self.path = client, f"/api/sheets/{sheet_id}"

    def view(self):
        return self.client.get(self.path).json()

    def send(self, method, route="", /, **body):
        query = "" if "?" in route else f"?revision={self.view()['revision']}"
        return self.client.request(method, self.path + route + query, json=body or None)

    def round(self, number, *texts, method="PUT", query=""):
        cells = [None if text is None else {"text": str(text)} for text in texts]
        return self.send(method, f"/rounds/{number}{query}", cells=cells)


def preview_sheet(visitor, data, name="scores.csv"):
    visitor.upload("Import a sheet", name, data)
    visitor.button("Save").wait_for()


def import_sheet(visitor, data, name="scores.csv"):
    preview_sheet(visitor, data, name)
    save_preview(visitor)


def save_preview(visitor):
    expect(visitor.button("Save")).to_be_enabled(timeout=45_000)
    visitor.press("Save")
    visitor.page.wait_for_url("**/#/sheet/*")
