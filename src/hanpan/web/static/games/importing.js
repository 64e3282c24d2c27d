import { becomeVisitor, post } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { _ } from "../common/messages.js";
import { settings } from "../common/shell.js";

/** Ask for a PGN file or pasted text, and hand the server's `Imported` to `onImported`. */
export function askForPgn(onImported) {
  const fields = [
    field(_("A PGN file"), h("input", { type: "file", name: "file" })),
    field(_("Or paste PGN"), h("textarea", { name: "text", rows: 7, spellcheck: "false" })),
  ];
  const send = async ({ file, text }) => {
    if (!file.name && !text.trim()) throw new Error(_("Choose a file, or paste a game."));
    // A file goes as its bytes, so that the server can work out its encoding.
    const pgn = file.name ? file : new Blob([text]);
    // The server would hang up on the upload, and a browser then hides its answer.
    const limit = settings.limits.pgn_bytes;
    if (pgn.size > limit) {
      throw new Error(_("That is too large: the limit is {limit:,} bytes.", { limit }));
    }
    await becomeVisitor();
    await onImported(await post("/pgn", pgn));
    dialog.close();
  };
  const dialog = openDialog(_("Import PGN"), form(fields, { label: _("Import") }, send));
}
