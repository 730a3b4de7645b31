// Never run. `make lint` fails if the type checker accepts a line that is marked as an error.

import {
  ask,
  askForEvents,
  askForFile,
  askForLines,
} from "../../src/collecting_dominoes/page/core/client.js";

const params = { game_id: "abc" };
const move = { version: 4, action: "draw" };

const view = await ask("POST", "/api/games/{game_id}/actions", { params, body: move });
view.hand_sizes.length.toFixed();
// @ts-expect-error: a view has no such field
view.hand_size;

// @ts-expect-error: no such path
ask("GET", "/api/game");
// @ts-expect-error: the path has no such method
ask("PUT", "/api/about");
// @ts-expect-error: the path's parameter is missing
ask("GET", "/api/games/{game_id}");
// @ts-expect-error: the path's parameter is misnamed
ask("GET", "/api/games/{game_id}", { params: { id: "abc" } });
// @ts-expect-error: the query has no such field
ask("GET", "/api/tables", { query: { lang: "en" } });
// @ts-expect-error: the required query is missing
ask("DELETE", "/api/games/{game_id}/seats/{number}", { params: { ...params, number: 1 } });
// @ts-expect-error: the body is missing
ask("POST", "/api/games/{game_id}/actions", { params });
// @ts-expect-error: the body lacks a field
ask("POST", "/api/games/{game_id}/actions", { params, body: { action: "draw" } });
// @ts-expect-error: the body has a field too many
ask("POST", "/api/score", { body: { tiles: "5-5", bets: true } });
// @ts-expect-error: the operation takes no body
ask("GET", "/api/about", { body: {} });
// @ts-expect-error: the answer has no content
(await ask("DELETE", "/api/games/{game_id}", { params })).id;

ask("POST", "/api/games/import", { body: new Blob() });
// @ts-expect-error: the body must be a file
ask("POST", "/api/games/import", { body: move });

askForFile("/api/tables/xlsx", { query: { language: "en" } });
// @ts-expect-error: a workbook is not JSON
ask("GET", "/api/tables/xlsx");

for await (const event of askForEvents("/api/games/{game_id}/events", { params })) {
  event?.revision.toFixed();
  // @ts-expect-error: a view has no such field
  event?.revisions;
}
// @ts-expect-error: this path answers with no events
askForEvents("/api/about");
// @ts-expect-error: this path answers with no lines
askForLines("/api/score", { body: { tiles: "5-5" } });
