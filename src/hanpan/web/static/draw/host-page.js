import { get, newRequestKey, post } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { fill, h, userText } from "../common/dom.js";
import { field } from "../common/forms.js";
import { becomeVisitor, recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { reachNote } from "../common/sharing.js";
import { openPage, setTitle } from "../common/shell.js";
import { recall, remember, visit } from "../common/storage.js";
import { doubtsNote } from "../lists/reading.js";
import { termsOf } from "../race/drafts.js";
import { setup } from "../race/setup.js";
import { titleOf } from "./announcement.js";
import { scheduleFields, secondsUntil } from "./schedule.js";
import { moment } from "./times.js";

const LONGEST_TITLE = 100;

// A draw whose answer was lost may be stored, so the same terms are sent with the same key.
const requestKeys = new Map();

openPage("/race", async (main) => {
  setTitle(_("Public draw"));
  await recognise();
  const { draws, has_relay: hasRelay } = await get("/draws");
  const entry = setup(announce, {
    title: _("Announce a public draw"),
    intro: _(
      "The dice come from a public beacon at the time that you set. Not even you can steer them, and everyone can check the result.",
    ),
    other: h("a", { href: "/verify" }, _("Verify a result")),
    action: { label: _("Announce the draw"), symbol: "share" },
    drawFields: drawFields(hasRelay),
  });
  fill(main, entry, earlierDraws(draws));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
});

function drawFields(hasRelay) {
  const saved = recall("draw", { title: "", when: "5" });
  const title = h("input", { name: "title", value: saved.title, maxlength: LONGEST_TITLE });
  const byHand = _(
    "This server has no relay, so when the time comes you will copy the beacon from a web address and paste it. To have that done for you, run: {command}",
    { command: "hanpan serve --relay https://api.drand.sh" },
  );
  const keep = () => {
    const { title: typed, when, at } = Object.fromEntries(new FormData(title.form));
    remember("draw", { title: typed, when, at });
  };
  return h(
    "div.form",
    { oninput: keep },
    field(_("Title"), title, _("If you like. Guests see it above the countdown.")),
    scheduleFields(saved),
    !hasRelay && h("small", {}, byHand),
    reachNote(),
  );
}

async function announce(draft, values, doubts) {
  const terms = { ...termsOf(draft), title: values.title };
  const details = summary(terms, secondsUntil(values), doubts);
  if (!(await confirmed(_("Announce the draw"), _("Announce"), details))) return;
  await becomeVisitor();
  const key = keyFor(terms, values);
  const draw = await post("/draws", { ...terms, in_seconds: secondsUntil(values), key });
  visit(`/draws/${draw.id}`);
}

function keyFor(terms, { when, at }) {
  const asked = JSON.stringify([terms, when, at]);
  if (!requestKeys.has(asked)) requestKeys.set(asked, newRequestKey());
  return requestKeys.get(asked);
}

function summary({ names, tickets, without, prizes = [] }, seconds, doubts) {
  const away = new Set(without);
  const held = names.flatMap((name, at) => (away.has(name) ? [] : [tickets?.[at] ?? 1]));
  const total = held.reduce((sum, count) => sum + count, 0);
  const lines = [
    _("People: {people:,}. Tickets: {total:,}.", { people: held.length, total }),
    ...prizes.map(({ prize, count }) => [userText(prize), ` × ${count}`]),
    _("The draw is at {time}", { time: moment(Date.now() / 1000 + seconds) }),
  ];
  const items = lines.map((line) => h("li", {}, line));
  return [
    h("ul.points", {}, items),
    doubtsNote(doubts),
    h("p", {}, _("Nothing in it can be changed afterwards.")),
  ];
}

function earlierDraws(draws) {
  const item = (draw) =>
    h(
      "li",
      {},
      h("a", { href: `/draws/${draw.id}` }, userText(titleOf(draw))),
      h(
        "small",
        {},
        moment(draw.draws_at),
        " · ",
        draw.drawn ? _("Has a result") : _("No result yet"),
      ),
    );
  const list = h("ul.draw-list", {}, draws.map(item));
  const card = h("section.card", {}, h("h2", {}, _("Your draws")), list);
  return draws.length > 0 && h("div.draw-cards", {}, card);
}
