// The dialogs that add, rename, export and delete a profile.

import { get, post, request } from "../common/api.js";
import { confirmed, openDialog } from "../common/dialog.js";
import { button, h } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { download } from "../common/sharing.js";

export function titleOf(profile) {
  return profile.name ?? _("Default");
}

export function askForProfile(onChange) {
  let added = null; // so that trying again after a lost connection does not add it twice
  const add = async ({ name }) => {
    await becomeVisitor();
    added ??= await post("/profiles", { name });
    await post(`/profiles/${added.id}/use`);
    dialog.close();
    onChange();
  };
  const dialog = openDialog(
    _("Add a profile"),
    form(nameField({ autofocus: true }), { label: _("Add") }, add),
  );
}

export function editProfile(profile, onChange) {
  const done = () => {
    dialog.close();
    onChange();
  };
  const rename = async ({ name }) => {
    await becomeVisitor();
    const id = profile.id ?? (await get("/visitor")).profile;
    await request("PATCH", `/profiles/${id}`, { name });
    done();
  };
  const save = () => download(`/profiles/${profile.id}/export`, `hanpan-${titleOf(profile)}.json`);
  const dialog = openDialog(
    _("Edit the profile"),
    form(nameField({ value: profile.name }), { label: _("Save the name") }, rename),
    profile.id !== null &&
      h(
        "div.row.even",
        {},
        button(_("Export"), save, { symbol: "download" }),
        button(_("Delete"), () => remove(profile, done), { symbol: "trash" }),
      ),
  );
}

function nameField(attributes) {
  return field(_("Name"), h("input", { name: "name", autocomplete: "off", ...attributes }));
}

async function remove(profile, onDone) {
  const question = _("Delete '{name}' for good, with all its progress and games?", {
    name: titleOf(profile),
  });
  const names = profile.classes;
  const classes = _("Its classes are deleted too, with their pupils' games and homework: {names}", {
    names,
  });
  if (!(await confirmed(question, _("Delete"), names.length > 0 && h("p", {}, classes)))) return;
  try {
    await request("DELETE", `/profiles/${profile.id}`);
    onDone();
  } catch (error) {
    if (error.status === 404) onDone();
    else toast(error.message);
  }
}
