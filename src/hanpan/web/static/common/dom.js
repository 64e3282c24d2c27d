// Building elements. Strings always become text nodes, so nothing a user wrote is ever markup.

const SVG = "http://www.w3.org/2000/svg";

/** An HTML element: `h("a.button.primary", { href, onclick }, "text", child)`. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, attributes, children);
}

/** Like `h`, for SVG. */
export function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS(SVG, tag), classes, attributes, children);
}

/** Replace an element's children. Lists are flattened, and what is false or null is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Set text only when it differs, so that a screen reader does not say it twice. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Set CSS custom properties, which the content security policy allows and `style=""` is not. */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, value);
  }
  return element;
}

/** A decorative drawing from one of the sprites. */
export function drawing(selector, sprite, name) {
  const use = svg("use", { href: `/static/${sprite}.svg#${name}` });
  return svg(selector, { "aria-hidden": "true" }, use);
}

export function icon(name) {
  return drawing("svg.icon", "icons", name);
}

export function button(label, onclick, { symbol, kind = "plain", ...attributes } = {}) {
  const all = { type: "button", onclick: oneAtATime(onclick), ...attributes };
  return h(`button.button.${kind}`, all, symbol && icon(symbol), h("span", {}, label));
}

export function linkButton(label, href, { symbol, kind = "plain", ...attributes } = {}) {
  return h(`a.button.${kind}`, { href, ...attributes }, symbol && icon(symbol), label);
}

export function iconButton(symbol, label, onclick) {
  const attributes = { type: "button", "aria-label": label, title: label };
  return h("button.icon-button", { ...attributes, onclick: oneAtATime(onclick) }, icon(symbol));
}

/** Give an icon button another face and name. */
export function relabel(element, symbol, label) {
  fill(element, icon(symbol)).title = label;
  element.setAttribute("aria-label", label);
}

/** Someone's name, kept from reordering the text around it if it runs right to left. */
export function userText(text) {
  return h("bdi", {}, text);
}

/** Scroll a list to have this item in the middle. If the focus is in the list, it follows. */
export function centreIn(list, item) {
  if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
  // Not scrollIntoView, which would also pull a phone's page away from the board.
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A button whose handler returns a promise ignores clicks until that has settled. */
function oneAtATime(onclick) {
  return (event) => {
    const pressed = event.currentTarget;
    if (pressed.ariaBusy === "true") return;
    const work = onclick?.(event);
    if (!(work instanceof Promise)) return;
    pressed.ariaBusy = "true";
    work.finally(() => {
      pressed.ariaBusy = null;
    });
  };
}

function build(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}
