// What the pages of homework share.

import { h } from "../common/dom.js";
import { field } from "../common/forms.js";
import { _, language } from "../common/messages.js";
import { idInAddress } from "../common/shell.js";

/** Of the class in the address. Under it, the pages and the API have the same paths. */
export function homeworkPath() {
  return `/classes/${idInAddress()}/homework`;
}

export function dueField() {
  return field(_("Due date (optional)"), h("input", { type: "date", name: "due" }));
}

/** When it is due or else when it was set, which tells two pieces with one title apart. */
export function describeDate({ due, set_on }) {
  const style = { weekday: "short", month: "short", day: "numeric" };
  const day = new Date(`${due ?? set_on}T00:00`).toLocaleDateString(language(), style);
  return due ? _("Due {day}", { day }) : _("Set on {day}", { day });
}
