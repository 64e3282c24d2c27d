// The same catalogue as the console's: English in the source, translations from the server.

import { isolated } from "./direction.js";

let current = null; // until the server has said
let translations = {};

export function language() {
  return current;
}

export function useCatalogue(catalogue) {
  current = catalogue.language;
  translations = catalogue.messages;
}

/** The message in the current language, with the facts filled in. A fact may be a list. */
export function _(message, facts = {}) {
  const template = Object.hasOwn(translations, message) ? translations[message] : message;
  return template.replace(/\{(\w+)(:,)?\}/g, (_field, name, grouped) =>
    grouped ? facts[name].toLocaleString(current) : [facts[name]].flat().map(isolated).join(", "),
  );
}

/** Like `_`, for a message whose form depends on `{count}`. Korean has one form. */
export function ngettext(singular, plural, count, facts = {}) {
  const message = count === 1 || Object.hasOwn(translations, singular) ? singular : plural;
  return _(message, { count, ...facts });
}

/** Mark a message in a table for translation; `_` translates it when it is used. */
export function N_(message) {
  return message;
}
