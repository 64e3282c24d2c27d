import { post } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { button, fill, h, linkButton } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { openPage, setTitle } from "../common/shell.js";
import { visit } from "../common/storage.js";
import { ListInput } from "../lists/list-input.js";
import { classList, otherProfilesNote, ownClasses } from "./parts.js";

openPage("/classes", async (main) => {
  setTitle(_("Classes"));
  const classes = await ownClasses();
  const about = _(
    "Make a class from your list of names, and show its code. Pupils tap their own name and are in: no password, no e-mail.",
  );
  fill(
    main,
    h(
      "div.page-head",
      {},
      h("h1", {}, _("Classes")),
      h(
        "div.row",
        {},
        linkButton(_("Join a class"), "/join", { symbol: "people" }),
        button(_("Make a class"), askForClass, { symbol: "plus", kind: "primary" }),
      ),
    ),
    classes.length ? classList(classes) : [h("p.muted", {}, about), await otherProfilesNote()],
  );
});

function askForClass() {
  const pupils = new ListInput({ label: _("Pupils"), tickets: false });
  const name = h("input", { name: "name", autocomplete: "off", autofocus: true });
  const make = async (values) => {
    const { names } = await pupils.people();
    await becomeVisitor();
    const { id } = await post("/classes", { name: values.name, pupils: names });
    dialog.close();
    visit(`/classes/${id}`);
  };
  const fields = [field(_("The class's name"), name), pupils.element];
  const dialog = openDialog(_("Make a class"), form(fields, { label: _("Make the class") }, make));
}
