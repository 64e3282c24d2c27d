// A class, for its teacher or a pupil. The address may give a `teacher` key after its #.

import { post } from "../common/api.js";
import { fill, h, setText } from "../common/dom.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { dropSecret, secretInAddress } from "../common/storage.js";
import { gamesLink, getAsMember, showShutOut, wallLink } from "./parts.js";
import { poll, whenChanged } from "./polling.js";
import { SECTIONS } from "./sections.js";
import { answerSummons } from "./summons.js";

const POLL_MS = 2000;

openPage("/classes", async (main) => {
  const path = `/classes/${idInAddress()}`;
  addEventListener("hashchange", () => location.reload());
  await followTeacherLink(path);
  let view = await getAsMember(main, path);
  if (!view) return;
  if (view.you) answerSummons();

  const [heading, who] = [h("h1", { dir: "auto" }), h("p.muted")];
  const listeners = [showHeading];
  const page = {
    follow: (listener) => listeners.push(listener),
    refresh: () => refresh(),
  };
  const sections = await Promise.all(SECTIONS.map((section) => section(view, page)));
  const wall = wallLink(view.id, view.role === "teacher" ? "primary" : "plain");
  const ways = h("div.row", {}, gamesLink(view.id), wall);
  fill(
    main,
    h("div.page-head", {}, h("div.class-title", {}, heading, who), ways),
    h("div.class-sections", {}, sections),
  );
  for (const listener of listeners) listener(view);

  const refresh = poll(path, POLL_MS, {
    onAnswer: whenChanged((latest) => {
      if (latest.role !== view.role || latest.you !== view.you) return location.reload();
      view = latest;
      for (const listener of listeners) listener(view);
    }, view),
    onError: (error) => error.temporary || showShutOut(main, error),
  });

  function showHeading({ name, pupils, you, role }) {
    const own = pupils.find((pupil) => pupil.id === you);
    setTitle(name);
    setText(heading, name);
    const words = own ? _("You are in this class as {name}.", own) : _("You teach it");
    setText(who, role === "teacher" && !own ? "" : words);
  }
});

async function followTeacherLink(path) {
  const key = secretInAddress("teacher");
  if (!key) return;
  await becomeVisitor();
  try {
    await post(`${path}/teachers`, { key });
  } catch (error) {
    if (error.temporary) throw error;
    toast(error.message);
  }
  dropSecret();
}
