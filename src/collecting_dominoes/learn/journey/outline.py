"""The journey without its tiles: enough to draw the map."""

from typing_extensions import TypedDict

from collecting_dominoes.learn.journey.lands import LANDS, Idea, Kind, Land
from collecting_dominoes.match.seats import AnimalPicture


class StopOutline(TypedDict):
    id: str
    kind: Kind


class LandFacts(TypedDict):
    id: str
    bot: str
    picture: AnimalPicture
    idea: Idea


class LandOutline(LandFacts):
    stops: list[StopOutline]


def land_facts(land: Land) -> LandFacts:
    return {"id": land.id, "bot": land.bot, "picture": land.picture, "idea": land.idea}


def outline() -> list[LandOutline]:
    return [
        {**land_facts(land), "stops": [{"id": stop.id, "kind": stop.kind} for stop in land.stops]}
        for land in LANDS
    ]
