// Small helpers for the page. Text is only ever set as text.

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: Node[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * For a screen reader.
 * @type {(text: string) => void}
 */
export function announce(text) {
  part("announcer").replaceChildren(html("span", "", text));
}
