"""A score sheet that is changed over HTTP."""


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
