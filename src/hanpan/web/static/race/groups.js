import { get, post } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { withListIsolated } from "../common/direction.js";
import { button, fill, h } from "../common/dom.js";
import { field } from "../common/forms.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { editGroup, membersOf, saveAsGroup, showHistory } from "./group-dialogs.js";

/** Who races: the names in `list`, or a saved group with the state of its turns. */
export class GroupPicker {
  /** That of the chosen group, or null. */
  id;
  /** Its `{ names, tickets }`, once it has been fetched. */
  members = null;
  #list;
  #onChange;
  #select = h("select", { onchange: () => this.#choose(Number(this.#select.value) || null) });
  #field = field(_("Who races"), this.#select);
  #save = button(_("Save as a group"), () => this.#saveList().catch(complain), {
    symbol: "people",
  });
  #own;
  #panel = h("div.group-panel", { tabindex: -1 });

  constructor(id, list, onChange) {
    [this.id, this.#list, this.#onChange] = [id, list, onChange];
    const why = h("small", {}, _("In a group, everyone gets a turn before anyone gets two."));
    this.#own = h("div.form", {}, list.element, h("div.save-group", {}, this.#save, why));
    this.#field.hidden = true;
    this.#own.hidden = id !== null;
    this.element = h("div.form", {}, this.#field, this.#own, this.#panel);
    this.#reload(id);
  }

  async people() {
    return this.members ?? membersOf(await get(`/groups/${this.id}`));
  }

  /** Fetch the groups, and choose this one if it is still among them. */
  async #reload(id) {
    try {
      const { groups } = (await recognise()) ? await get("/groups") : { groups: [] };
      const options = [{ id: "", name: _("A list of names") }, ...groups];
      fill(
        this.#select,
        options.map(({ id, name }) => h("option", { value: id }, name)),
      );
      this.#field.hidden = !groups.length;
      await this.#choose(groups.some((group) => group.id === id) ? id : null);
    } catch (error) {
      if (this.id) this.#showFailure(error);
    }
  }

  async #choose(id) {
    [this.id, this.members] = [id, null];
    this.#select.value = id ?? "";
    this.#own.hidden = id !== null;
    fill(this.#panel);
    this.#onChange();
    if (id === null) return;
    const group = await get(`/groups/${id}`).catch((error) => this.#showFailure(error));
    if (group?.id === this.id) this.#show(group);
  }

  #show(group) {
    const hadFocus = this.#panel.contains(document.activeElement);
    const refresh = () => this.#reload(group.id).then(() => this.#select.focus());
    this.members = membersOf(group);
    fill(
      this.#panel,
      h("p", { role: "status" }, withListIsolated(group.sentence)),
      h(
        "div.row.even",
        {},
        button(_("Edit the group"), () => editGroup(group, refresh), { symbol: "edit" }),
        button(_("History"), () => showHistory(group)),
        group.last_pick !== null &&
          button(_("Undo the last pick"), () => this.#undo(group), { symbol: "undo" }),
      ),
    );
    if (hadFocus) this.#panel.focus();
    this.#onChange();
  }

  #showFailure({ message }) {
    const again = button(_("Try again"), () => this.#reload(this.id));
    fill(this.#panel, h("p.problem", { role: "alert" }, message), again);
  }

  async #saveList() {
    saveAsGroup(await this.#list.people(), async ({ id }) => {
      await this.#reload(id);
      this.#select.focus();
    });
  }

  async #undo(group) {
    if (!(await confirmed(_("Undo the last pick? The history will show it."), _("Undo it"))))
      return;
    try {
      this.#show(await post(`/groups/${group.id}/undo`, { pick: group.last_pick }));
    } catch (error) {
      complain(error);
      await this.#reload(group.id);
    }
  }
}

function complain(error) {
  toast(error.message);
}
