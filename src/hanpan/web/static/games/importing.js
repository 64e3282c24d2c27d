import { checkSize } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { encodingNames } from "../common/encodings.js";
import { field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { settings } from "../common/shell.js";
import { UploadProgress } from "./report.js";
import { upload } from "./upload.js";

/** Ask for a PGN file or pasted text, and import it. `report` is the page's `ImportReport`. */
export function askForPgn(report) {
  const progress = new UploadProgress();
  const encodings = encodingNames().map(([value, name]) => h("option", { value }, name));
  const help = _("Up to {limit:,} games, also packed as zip, gz, bz2 or zst.", {
    limit: settings.limits.pgn_games,
  });
  const fields = [
    field(_("A PGN file"), h("input", { type: "file", name: "file" }), help),
    field(_("The file's encoding"), h("select", { name: "encoding" }, encodings)),
    field(_("Or paste PGN"), h("textarea", { name: "text", rows: 5, spellcheck: "false" })),
    progress.element,
  ];
  const send = async ({ file, encoding, text }) => {
    if (!file.name && !text.trim()) throw new Error(_("Choose a file, or paste a game."));
    // A file goes as its bytes, so that the server can work out its encoding.
    const pgn = file.name ? file : new Blob([text]);
    checkSize(pgn, settings.limits.pgn_bytes);
    await becomeVisitor();
    const onProgress = (state) => {
      progress.show(state);
      report.showProgress(state);
    };
    try {
      // Pasted text is always UTF-8.
      report.show(await upload(pgn, file.name ? encoding : "", onProgress));
    } catch (error) {
      report.showFailure(dialog.open ? "" : error.message);
      throw error;
    } finally {
      progress.show(null);
    }
    dialog.close();
  };
  const dialog = openDialog(_("Import PGN"), form(fields, { label: _("Import") }, send));
}
