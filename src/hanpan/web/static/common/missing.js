import { _ } from "./messages.js";
import { openPage, showDeadEnd } from "./shell.js";

openPage(null, (main) => {
  showDeadEnd(main, { status: 404, message: _("There is no page at this address.") });
});
