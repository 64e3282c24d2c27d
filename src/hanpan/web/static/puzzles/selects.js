// Drop-down lists for choosing puzzles. Their `pairs` are each `[value, label]`.

import { h } from "../common/dom.js";
import { _ } from "../common/messages.js";

export function options(pairs, chosen) {
  return pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

export function select(name, pairs, chosen) {
  return h("select", { name }, options(pairs, chosen));
}

/** `themes` are those of `GET /api/puzzles/themes`. */
export function themeSelect(themes, chosen) {
  const pairs = [["", _("Any theme")], ...themes.map(({ id, title }) => [id, title])];
  return select("theme", pairs, chosen);
}
