import { post, request } from "../common/api.js";
import { confirmed, openDialog } from "../common/dialog.js";
import { withListIsolated } from "../common/direction.js";
import { button, h, userText } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _, language } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { draftOfPeople, ListInput } from "../lists/list-input.js";

export function membersOf({ members }) {
  return { names: members.map(({ name }) => name), tickets: members.map(({ tickets }) => tickets) };
}

export function saveAsGroup(people, onSaved) {
  const save = async ({ name }) => {
    await becomeVisitor();
    const group = await post("/groups", { name, ...people });
    dialog.close();
    await onSaved(group);
  };
  const dialog = openDialog(
    _("Save as a group"),
    form(nameField("", true), { label: _("Save the group") }, save),
  );
}

export function editGroup(group, onChanged) {
  const path = `/groups/${group.id}`;
  const list = new ListInput({ label: _("Members"), draft: draftOfPeople(membersOf(group)) });
  const ticks = group.members.map(({ had_turn }) =>
    h("input", { type: "checkbox", checked: had_turn }),
  );
  const change = async (method, body) => {
    await request(method, path, body);
    dialog.close();
    await onChanged();
  };
  const save = async ({ name }) => {
    const people = await list.people();
    const staying = new Set(people.names);
    const turned = (done) =>
      group.members
        .filter(({ had_turn }, at) => ticks[at].checked === done && had_turn !== done)
        .map(({ name }) => name)
        .filter((name) => staying.has(name));
    await change("PATCH", { name, ...people, done: turned(true), waiting: turned(false) });
  };
  const remove = async () => {
    const question = _("Delete the group '{name}' and its history?", group);
    if (!(await confirmed(question, _("Delete")))) return;
    await change("DELETE").catch((error) => toast(error.message));
  };
  const turns = group.members.map(({ name }, at) => h("label.tick", {}, ticks[at], userText(name)));
  const fields = [
    nameField(group.name, false),
    list.element,
    h("small", {}, _("Those who stay keep their turns, and newcomers wait for theirs.")),
    h(
      "details.more",
      {},
      h("summary.label", {}, _("Who has had a turn")),
      h("div.turn-ticks", {}, turns),
    ),
  ];
  const dialog = openDialog(
    _("Edit the group"),
    form(fields, { label: _("Save the group") }, save),
    button(_("Delete the group"), remove, { symbol: "trash" }),
  );
}

export function showHistory({ history }) {
  const times = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const lines = history.map(({ time, sentence, undone, race }) => {
    const words = withListIsolated(sentence);
    return h(
      "li",
      {},
      h("small", {}, times.format(1000 * time)),
      h(undone ? "s" : "span", {}, race ? h("a", { href: `/races/${race}` }, words) : words),
    );
  });
  openDialog(_("History"), h("ol.group-history", {}, lines));
}

function nameField(value, autofocus) {
  const input = h("input", { name: "name", value, autofocus, autocomplete: "off" });
  return field(_("The group's name"), input);
}
