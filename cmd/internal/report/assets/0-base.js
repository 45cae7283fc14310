// The scripts of this folder are joined in order into one module. Text reaches the page only
// through the DOM's own methods, so it always stays text.

/** The report.Document. */
let doc;

function build(node, classes, attributes, children) {
  if (classes.length) node.setAttribute('class', classes.join(' '));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
    else if (name === 'style') Object.assign(node.style, value);
    else if (name === 'class') node.classList.add(...value.split(' ').filter(Boolean));
    else if (value !== false && value != null) node.setAttribute(name, value === true ? '' : value);
  }
  return fill(node, children);
}

/** Replaces a node's children, leaving out any that are false or null. */
function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return node;
}

/** Makes an HTML element from "tag.class.class". */
function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  return build(document.createElement(tag), classes, attributes, children);
}

/** Makes an SVG element. */
function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), classes, attributes, children);
}

/** Redraws, and gives the focus back to the element with the same data-key. */
function keepingFocus(redraw) {
  const key = document.activeElement?.dataset.key;
  redraw();
  if (key) document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

const afterPaint = (task) => requestAnimationFrame(() => setTimeout(task));

const minus = (text) => text.replace('-', '−');
const whole = new Intl.NumberFormat('en').format;
const rounded = (x, digits) => Number(x.toPrecision(digits));
const figure = (x, digits = 2) => minus(Math.abs(x) >= 1000 ? whole(rounded(x, digits)) : String(rounded(x, digits)));
const plural = (n, noun) => `${whole(n)} ${noun}${n === 1 ? '' : 's'}`;
const sum = (list) => list.reduce((total, x) => total + x, 0);
const largest = (list) => list.reduce((most, x) => Math.max(most, x), -Infinity);
const smallest = (list) => list.reduce((least, x) => Math.min(least, x), Infinity);

function signed(x, places = 1) {
  const digits = Math.abs(x).toFixed(places);
  return Number(digits) === 0 ? digits : (x < 0 ? '−' : '+') + digits;
}

function card(title, note, ...content) {
  return h('section.card', {}, h('h2', {}, title), note ? h('p.note', {}, note) : null, content);
}

function dataTable([heading, ...rows]) {
  return h('div.scroller', { tabindex: 0 }, h('table', {},
    h('thead', {}, h('tr', {}, heading.map((name) => h('th', { scope: 'col' }, name)))),
    h('tbody', {}, rows.map((row) => h('tr', {}, row.map((cell) => h('td', {}, cell)))))));
}

const legend = (...entries) => h('p.legend', {}, entries.map(([kind, name]) => h('span', {}, h('i', { class: kind }), name)));

/** The page's views. Each has an id, a title, create() for its element, and perhaps show(argument). */
const views = [];

function route(main, nav) {
  const [id, argument] = location.hash.slice(1).split(/\/(.*)/);
  const offered = views.filter((v) => v.offered?.() ?? true);
  const view = offered.find((v) => v.id === id) ?? offered.find((v) => v.home) ?? offered[0];
  if (!view.element) main.append(view.element = view.create());
  for (const other of offered) if (other.element) other.element.hidden = other !== view;
  if (main.dataset.view !== view.id) {
    main.dataset.view = view.id;
    scrollTo(0, 0);
    keepingFocus(() => fill(nav, offered.length > 1 && offered.map((v) =>
      h('a', { href: '#' + v.id, 'data-key': v.id, 'aria-current': v === view && 'page' }, v.title))));
  }
  view.show?.(new URLSearchParams('=' + (argument ?? '')).get(''));
}

async function start() {
  const text = atob(document.body.dataset.document), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  delete document.body.dataset.document;
  doc = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  if (doc.explorer) indexFeatures();
  const main = h('main'), nav = h('nav');
  document.body.append(h('header', {}, h('span.brand', {}, h('i'), 'Zenith'), nav), main);
  addEventListener('hashchange', () => route(main, nav));
  route(main, nav);
  afterPaint(() => performance.mark('usable'));
}
