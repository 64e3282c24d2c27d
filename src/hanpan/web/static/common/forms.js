import { h, icon } from "./dom.js";

export function field(label, control, help) {
  return h("label.field", {}, h("span.label", {}, label), control, help && h("small", {}, help));
}

/** Radio buttons drawn as one control. An option is `{ value, label, help, picture }`. */
export function choice(name, legend, options, chosen) {
  const known = options.some((option) => option.value === chosen);
  const items = options.map(({ value, label, help, picture }, index) =>
    h(
      "label.option",
      {},
      h("input.unseen", { type: "radio", name, value, checked: known ? value === chosen : !index }),
      h("span.option-face", {}, picture, h("span", {}, label), help && h("small", {}, help)),
    ),
  );
  return h("fieldset.field", {}, h("legend.label", {}, legend), h("div.options", {}, items));
}

/**
 * A form that calls `submit(values)`, one call at a time. If that fails, the reason is shown above
 * the button and all that was typed stays.
 */
export function form(fields, { label, symbol }, submit) {
  const problem = h("p.problem", { role: "alert" });
  const go = h("button.button.primary.large", {}, symbol && icon(symbol), label);
  const element = h("form.form", { novalidate: true }, fields, problem, go);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (go.ariaBusy === "true") return;
    go.ariaBusy = "true";
    problem.textContent = "";
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      problem.textContent = error.message;
    } finally {
      go.ariaBusy = "false";
    }
  });
  return element;
}
