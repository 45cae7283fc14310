// The page's frame, and which view the address names: #view/argument.

import { loadData } from 'report/data.js';
import { afterPaint, fill, h, keepingFocus } from 'report/dom.js';

/**
 * Draws the page.
 * @param {View[]} views
 * @param {string} [home] The view for an address that names none. By default it is the first.
 */
export async function start(views, home) {
  await loadData();
  const offered = views.filter((view) => view.offered?.() ?? true);
  const main = h('main', { tabindex: -1 }), nav = h('nav');
  /** @type {Map<View['create'], HTMLElement>} Views with the same maker share an element. */
  const elements = new Map();
  const route = () => {
    const [id, argument = ''] = location.hash.slice(1).split(/\/(.*)/);
    const view = offered.find((v) => v.id === id) ?? offered.find((v) => v.id === home) ?? offered[0];
    const element = elements.get(view.create) ?? main.appendChild(view.create());
    const followedLink = main.contains(document.activeElement);
    elements.set(view.create, element);
    for (const other of elements.values()) other.hidden = other !== element;
    if (main.dataset.view !== view.id) {
      main.dataset.view = view.id;
      scrollTo(0, 0);
      if (followedLink) main.focus({ preventScroll: true });
      keepingFocus(() => fill(nav, offered.length > 1 && offered.map((v) =>
        h('a', { href: `#${v.id}`, 'data-key': v.id, 'aria-current': v === view && 'page' }, v.title))));
    }
    view.show?.(new URLSearchParams(`=${argument}`).get('') ?? '');
  };
  document.body.append(h('header', {}, h('span.brand', {}, h('i'), h('span', {}, 'Zenith')), nav), main);
  addEventListener('hashchange', route);
  route();
  afterPaint(() => performance.mark('usable'));
}
