// Handing in all of a device's cards to a teacher, by the link that also carries stars.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { allCards } from "../players/cards.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { toggle } from "../ui/fields.js";
import { saveFile } from "../ui/files.js";
import { linkTo } from "../ui/links.js";
import { fitsQrCode, sharing } from "../ui/share.js";

const begun = () => allCards().filter(({ marks }) => marks.length > 0);

/** @param {string} [code] of the work that is open, which can then be handed in alone */
export const handInButton = (code) =>
  begun().length > 0 &&
  button("upload", say("hand_in"), () => handIn(code, false), { look: "quiet" });

/** @type {(code: string | undefined, isAlone: boolean) => Promise<unknown>} */
const handIn = (code, isAlone) =>
  attempt(async () => {
    const cards = begun().filter((card) => !isAlone || card.code === code);
    const route = `stars/${(await ask("POST", "/api/players/link", { body: { ids: [], cards } })).code}`;
    const draw = sharing(route, say("hand_in"), () => "hand_in.how");
    const save = () =>
      saveFile(new Blob([linkTo(route)], { type: "text/plain" }), "dominoes-cards.txt");
    const hasOtherWork = !!code && begun().some((card) => card.code !== code);
    showDialog(() =>
      dialogFrame(
        say("hand_in"),
        draw(button("download", say("hand_in.file"), save, { look: "quiet" })),
        h(
          "p",
          {},
          say("hand_in.cards", { count: cards.length }),
          !fitsQrCode(route) && ` ${say("hand_in.no_qr")}`,
        ),
        hasOtherWork && toggle(say("hand_in.only_this"), isAlone, (on) => handIn(code, on)),
      ),
    );
  });
