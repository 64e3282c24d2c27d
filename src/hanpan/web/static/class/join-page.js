// The address may give the class's `code` after its #.

import { post } from "../common/api.js";
import { fill, h, linkButton, setText, userText } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _, language } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { openPage, setTitle } from "../common/shell.js";
import { secretInAddress, visit } from "../common/storage.js";
import { classList, ownClasses } from "./parts.js";

openPage("/classes", async (main) => {
  setTitle(_("Join a class"));
  addEventListener("hashchange", () => location.reload());
  const code = secretInAddress("code");
  const asking = askForCode(main, code, await ownClasses());
  if (code) asking.requestSubmit();
});

/** The classes that one has `joined` need no code, which matters once joining is closed. */
function askForCode(main, value, joined) {
  const attributes = { name: "code", value, inputmode: "numeric", autocomplete: "off" };
  const input = h("input.class-code", attributes);
  const fields = field(_("The code that your teacher shows"), input);
  const asking = form(fields, { label: _("Next") }, ({ code }) => offerNames(main, code));
  const known = joined.length > 0 && classList(joined);
  fill(main, h("div.joining.card", {}, h("h1", {}, _("Join a class")), known, asking));
  if (!known) input.focus();
  return asking;
}

async function offerNames(main, code) {
  await becomeVisitor();
  const { id, name, pupils, you } = await post("/classes/lookup", { code });
  const address = `/classes/${id}`;
  const own = pupils.find((pupil) => pupil.id === you);
  const heading = h("h1", { tabindex: -1 }, userText(name));
  if (own) fill(main, alreadyIn(heading, own, address));
  else fill(main, h("div.page-head", {}, heading), nameChoice(pupils, join));
  heading.focus();

  async function join(pupil) {
    try {
      await post(`${address}/join`, { code, name: pupil.name });
      visit(address);
    } catch (error) {
      toast(error.message);
      await offerNames(main, code).catch(() => null); // to show what has been taken meanwhile
    }
  }
}

function alreadyIn(heading, { name }, address) {
  return h(
    "div.joining.card",
    {},
    heading,
    h("p", {}, _("You are in this class as {name}.", { name })),
    linkButton(_("Go to the class"), address, { kind: "primary" }),
    h("small", {}, _("Someone else on this device? Add a profile for them first.")),
    linkButton(_("Profiles"), "/profiles"),
  );
}

/** A name that is taken can be tapped too: the teacher may have released it since. */
function nameChoice(pupils, join) {
  const prompt = h("h2", {}, _("Tap your name"));
  const order = new Intl.Collator(language(), { numeric: true });
  const choices = [...pupils]
    .sort((one, other) => order.compare(one.name, other.name))
    .map((pupil) =>
      h(
        "li",
        {},
        h(
          pupil.joined ? "button.button.plain.taken" : "button.button.plain",
          { onclick: () => join(pupil) },
          userText(pupil.name),
          pupil.joined && h("small", {}, _("Joined")),
        ),
      ),
    );
  if (!pupils.length) setText(prompt, _("There are no pupils yet."));
  return [prompt, h("ul.name-choice", {}, choices)];
}
