import { checkSize, post } from "../common/api.js";
import { withListIsolated } from "../common/direction.js";
import { fill, h, icon, userText } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { _ } from "../common/messages.js";
import { openPage, setTitle, settings } from "../common/shell.js";
import { outcomesCard } from "./people.js";
import { fingerprintOf, rehearsalNote, sightingNote, whatItProves } from "./proof.js";

openPage("/race", (main) => {
  setTitle(_("Verify a result"));
  const verdict = h("div.draw-cards");
  const file = h("input", { type: "file", name: "file" });
  const text = h("textarea", { name: "text", rows: 2, spellcheck: "false" });
  const fields = [
    h("div.result-drop", {}, field(_("The result file"), file, _("Or drop it on this page."))),
    field(_("Or paste the result"), text),
    field(
      _("The fingerprint that was announced"),
      h("input", { name: "fingerprint", autocomplete: "off", spellcheck: "false", maxlength: 200 }),
      _("If you have it. It shows that this is the draw that you were promised."),
    ),
  ];
  const entry = form(fields, { label: _("Verify"), symbol: "tick" }, async (values) => {
    fill(verdict);
    fill(verdict, report(await verify(values), values.fingerprint.trim()));
    verdict.querySelector("h2").focus();
  });
  const takeFile = () => {
    text.value = "";
    if (file.files.length) entry.requestSubmit();
  };
  file.addEventListener("change", takeFile);
  text.addEventListener("input", () => {
    file.value = "";
  });
  entry.addEventListener("input", () => fill(verdict));
  onDroppedFiles((files) => {
    file.files = files;
    takeFile();
  });
  const card = h("section.card", {}, h("h1", {}, _("Verify a result")), entry);
  fill(main, h("div.draw-verify", {}, card), verdict);
});

function onDroppedFiles(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}

async function verify({ file, text, fingerprint }) {
  if (!file.name && !text.trim()) throw new Error(_("Choose a result file, or paste its text."));
  const result = file.name ? file : new Blob([text]);
  const elsewhere = _("To check it on your own computer: {command}", {
    command: "hanpan draw verify result.json",
  });
  try {
    checkSize(result, settings.limits.draw_bytes);
    return await post(`/draws/verify?${new URLSearchParams({ fingerprint })}`, result);
  } catch (error) {
    if (error.code?.endsWith("too_large")) throw new Error(`${error.message}\n${elsewhere}`);
    if (error.code !== "not_verified") throw error;
    throw new Error([_("Not verified. Do not rely on this file."), error.message].join("\n"));
  }
}

function report(draw, postedFingerprint) {
  const { race, guessed_encoding: encoding } = draw;
  const sighting = sightingNote(draw);
  const comparison = postedFingerprint
    ? h("p.assurance", {}, _("It is the fingerprint that you entered."))
    : !sighting && h("p", {}, _("Compare it with the fingerprint that was announced."));
  const heading = draw.rehearsal ? _("Verified, but only a rehearsal") : _("Verified");
  const summary = h(
    "section.card",
    {},
    h("h2.verified", { tabindex: -1 }, icon("tick"), heading),
    h("p", {}, _("The signature, the ticket and the outcome agree.")),
    rehearsalNote(draw),
    winners(race),
    fingerprintOf(draw),
    comparison,
    sighting,
    encoding && h("small", {}, _("The file was read as {encoding}.", { encoding })),
  );
  return [summary, whatItProves(draw), outcomesCard(race)];
}

function winners({ prizes, teams, sentence }) {
  if (!prizes.length) return !teams.length && h("p", {}, withListIsolated(sentence));
  const names = (people) => people.map((name) => h("dd", {}, userText(name)));
  const awards = prizes.map((award) =>
    h("div", {}, h("dt", {}, userText(award.prize)), names(award.names)),
  );
  return h("dl.draw-winners", {}, awards);
}
