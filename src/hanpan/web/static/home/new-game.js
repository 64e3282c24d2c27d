import { piecePicture } from "../board/pieces.js";
import { post } from "../common/api.js";
import { confirmed, openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { choice, field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _, N_ } from "../common/messages.js";
import { recall, remember, visit } from "../common/storage.js";
import { nameField } from "../game/links.js";
import { rulesName } from "../game/words.js";

export const MODES = {
  computer: {
    symbol: "computer",
    title: N_("Play the computer"),
    help: N_("Ten levels, from a first game upwards"),
  },
  friend: {
    symbol: "link",
    title: N_("Invite a friend"),
    help: N_("Send a link, or show a QR code"),
  },
  local: {
    symbol: "people",
    title: N_("Two at one screen"),
    help: N_("Take turns on this device"),
  },
};

const CLOCKS = ["3+2", "5+3", "10+5", "15+10"];
const LEVEL_NAMES = [
  N_("first games"),
  N_("casual player"),
  N_("club player"),
  N_("strong player"),
  N_("expert"),
];

/**
 * Ask how the game is to be played, starting from the last choices, and go to it. To play on `from`
 * a position, give its `fen`, `rules` and `turn`.
 */
export function askForGame(mode, from = null) {
  const last = recall("new-game", {});
  const local = mode === "local";
  const fields = [
    rulesChoice(from?.rules ?? last.rules),
    mode === "computer" && levelSlider(last.level ?? 1),
    mode === "computer" && coachChoice(recall("coach", !last.level)),
    !local && sideChoice(from?.turn ?? last.side),
    clockChoice(last.clock),
    mode === "friend" && nameField(_("Your name"), "name", recall("name")),
    h(
      "details.more",
      {},
      h("summary.label", {}, _("More options")),
      mode === "computer" && nameField(_("Your name"), "name", recall("name")),
      local && nameField(_("White's name"), "name"),
      local && nameField(_("Black's name"), "opponent_name"),
      field(
        _("Another clock (minutes+seconds)"),
        h("input", { name: "other", placeholder: "25+10" }),
      ),
      field(
        _("Start from a position (FEN)"),
        h("input", { name: "fen", value: from?.fen, spellcheck: "false" }),
      ),
      field(
        _("Chess960 position, 0 to 959 (otherwise a random one)"),
        h("input", { name: "position", type: "number", min: 0, max: 959 }),
      ),
    ),
  ];
  const start = async ({ other, fen, position, coach, ...chosen }) => {
    await becomeVisitor();
    const { id, warning } = await post("/games", {
      ...chosen,
      mode,
      level: chosen.level && Number(chosen.level),
      clock: other.trim() || chosen.clock || null,
      fen: fen.trim() || null,
      position: position ? Number(position) : null,
    });
    if (warning && !(await confirmed(warning, _("Go on without them")))) return;
    remember("new-game", { ...last, ...chosen });
    if (mode === "computer") remember("coach", Boolean(coach));
    if (!local) remember("name", chosen.name);
    dialog.close();
    visit(`/games/${id}`);
  };
  const dialog = openDialog(
    _(MODES[mode].title),
    form(fields, { label: _("Start the game") }, start),
  );
}

export function rulesChoice(chosen) {
  const options = [
    { value: "capture", label: rulesName("capture"), help: _("Easiest: take the king") },
    { value: "standard", label: rulesName("standard"), help: _("With check and castling") },
    { value: "chess960", label: rulesName("chess960"), help: _("Shuffled back rank") },
  ];
  return choice("rules", _("Rules"), options, chosen);
}

function coachChoice(checked) {
  const box = h("input", { type: "checkbox", name: "coach", checked });
  return h("label.tick", {}, box, _("The coach warns me before a bad move"));
}

function sideChoice(chosen) {
  const kings = (...pieces) => h("span.kings", {}, pieces.map(piecePicture));
  const options = [
    { value: "white", label: _("White"), picture: kings("wK") },
    { value: "random", label: _("Random"), picture: kings("wK", "bK") },
    { value: "black", label: _("Black"), picture: kings("bK") },
  ];
  return choice("side", _("Your side"), options, chosen);
}

export function clockChoice(chosen) {
  const clocks = CLOCKS.map((clock) => ({ value: clock, label: clock }));
  const options = [{ value: "", label: _("None") }, ...clocks];
  return choice("clock", _("Clock (minutes + seconds a move)"), options, chosen);
}

function levelSlider(value) {
  const slider = h("input", { type: "range", name: "level", min: 1, max: 10, value });
  const element = field("", slider);
  const describe = () => {
    const kind = _(LEVEL_NAMES[Math.floor((slider.value - 1) / 2)]);
    element.firstChild.textContent = _("Level {level}: {kind}", { level: slider.value, kind });
  };
  slider.addEventListener("input", describe);
  describe();
  return element;
}
