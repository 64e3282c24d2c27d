// What the pages of a class share.

import { get } from "../common/api.js";
import { h, icon, linkButton, userText } from "../common/dom.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { showDeadEnd } from "../common/shell.js";

/** A card on the class's page. */
export function section(title, ...content) {
  return h("section.class-section.card", {}, h("h2", {}, title), content);
}

/** The classes that this browser teaches or attends. */
export async function ownClasses() {
  return (await recognise()) ? (await get("/classes")).classes : [];
}

export function classList(classes) {
  const card = ({ id, name, role }) => {
    const part = role === "teacher" ? _("You teach it") : _("You are a pupil");
    const words = h("span", {}, h("strong", {}, userText(name)), h("small", {}, part));
    return h("li", {}, h("a.card", { href: `/classes/${id}` }, words, icon("next")));
  };
  return h("ul.class-list", {}, classes.map(card));
}

/** For a browser with several profiles, where a class may be under another. Otherwise false. */
export async function otherProfilesNote() {
  if (!(await recognise()) || (await get("/profiles")).profiles.length < 2) return false;
  const link = h("a", { href: "/profiles" }, _("Switch profile"));
  return h("p.muted", {}, _("Each profile has its own classes."), " ", link);
}

export function wallLink(classId, kind) {
  return linkButton(_("The wall"), `/classes/${classId}/wall`, { symbol: "expand", kind });
}

export function gamesLink(classId) {
  return linkButton(_("All games"), `/classes/${classId}/games`, { symbol: "graph" });
}

/** A button's handler that does `work`, and says why if that fails. */
export function attempt(work) {
  return () => work().catch((error) => toast(error.message));
}

/** What a page of a class begins with. False if the server refuses, which `main` then says. */
export async function getAsMember(main, path) {
  await recognise();
  return get(path).catch((error) => showShutOut(main, error));
}

/** In place of a page that the server refuses. Returns false, which ends a `poll`. */
export function showShutOut(main, error) {
  showDeadEnd(main, error);
  if (error.status === 404) {
    const ways = main.querySelector(".row");
    ways.prepend(linkButton(_("Join a class"), "/join"));
    otherProfilesNote()
      .then((note) => note && ways.before(note))
      .catch(() => null);
  }
  return false;
}
