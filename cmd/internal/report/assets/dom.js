// Making elements. Text reaches the page only through the DOM's own methods, so it always stays text.

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
function build(node, classes, attributes, children) {
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name.slice('on'.length), /** @type {EventListener} */ (value));
    else if (name === 'style') Object.assign(node.style, value);
    else if (name === 'class') node.classList.add(...String(value).split(' ').filter(Boolean));
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(node, children);
}

/**
 * @param {Content} content
 * @returns {(Node | string)[]}
 */
function nodesOf(content) {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  if (content === false || content === null || content === undefined) return [];
  return [typeof content === 'number' ? String(content) : content];
}

/**
 * Replaces a node's children, leaving out any that are false or null.
 * @template {Element} E
 * @param {E} node
 * @param {...Content} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...nodesOf(children));
  return node;
}

/**
 * Makes an HTML element from "tag.class.class".
 * @template {string} S
 * @param {S} selector
 * @param {Attributes} [attributes]
 * @param {...Content} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  return /** @type {ElementOf<S>} */ (build(document.createElement(tag), classes, attributes, children));
}

/**
 * Makes an SVG element.
 * @param {string} selector
 * @param {Attributes} [attributes]
 * @param {...Content} children
 */
export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), classes, attributes, children);
}

/**
 * Redraws, and gives the focus back to the element with the same data-key.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute('data-key');
  redraw();
  const again = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Scrolls a list, and not the page, until one of its items is in sight.
 * @type {(list: Element, item?: Element | null) => void}
 */
export function reveal(list, item) {
  if (!item) return;
  const frame = list.getBoundingClientRect(), box = item.getBoundingClientRect();
  list.scrollTop += Math.min(0, box.top - frame.top) + Math.max(0, box.bottom - frame.bottom);
}

/** @param {() => void} task */
export const afterPaint = (task) => requestAnimationFrame(() => setTimeout(task));

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => !event.defaultPrevented && !event.altKey && !event.ctrlKey && !event.metaKey &&
  !(event.target instanceof Element && event.target.matches('input, select, textarea'));

/**
 * @param {string} title
 * @param {Content} note
 * @param {...Content} content
 */
export const card = (title, note, ...content) => h('section.card', {}, h('h2', {}, title), note ? h('p.note', {}, note) : null, content);

/** @param {Content[][]} rows The first names the columns. */
export function dataTable([heading, ...rows]) {
  return h('div.scroller', { tabindex: 0 }, h('table', {},
    h('thead', {}, h('tr', {}, heading.map((name) => h('th', { scope: 'col' }, name)))),
    h('tbody', {}, rows.map((row) => h('tr', {}, row.map((cell) => h('td', {}, cell)))))));
}

/** @param {...string[]} entries Each is a swatch's class and its name. */
export const legend = (...entries) => h('p.legend', {}, entries.map(([kind, name]) => h('span', {}, h('i', { class: kind }), name)));

/**
 * A labelled menu.
 * @template {string | number} T
 * @param {string} name
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} value
 * @param {(value: T) => void} choose
 */
export function menu(name, label, options, value, choose) {
  /** @type {HTMLSelectElement} */
  const select = h('select', { name, 'data-key': name, onchange: () => choose(options[select.selectedIndex][0]) },
    options.map(([option, text]) => h('option', { value: option, selected: option === value }, text)));
  return h('label', {}, `${label} `, select);
}
