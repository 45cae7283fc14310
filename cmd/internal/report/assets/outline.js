// The tree as an outline, beside the chosen feature. Only the rows in sight exist, so its size does not matter.

import { explorer } from 'report/data.js';
import { fill, h, isShortcut } from 'report/dom.js';
import { ancestors, featureHash, findFeature, howMade, isCalled, knownName, pill, plainName } from 'report/features.js';
import { inspect } from 'report/inspector.js';
import { figure, plural, whole } from 'report/numbers.js';

const rowHeight = 30;

/** On a narrow screen the outline and the feature take turns. */
const narrow = matchMedia('(max-width: 860px)');

/** @type {Set<Feature>} */
let folded = new Set();
/** @type {Feature[]} */
let rows = [];
/** @type {Set<Feature>} The rows that have children to show. */
let parents = new Set();
/** @type {Feature | undefined} */
let chosen;

const searchBox = h('input', {
  type: 'search', placeholder: 'Search names, ids, clauses', 'aria-label': 'Search the features', autocomplete: 'off',
  oninput() {
    list.scrollTop = 0;
    arrange();
  },
  onkeydown(event) {
    if (rows.length === 0 || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    list.focus();
    (event.key === 'Enter' && narrow.matches ? open : choose)(rows[0]);
  },
});
const scope = h('select', {
  'aria-label': 'Which features to show',
  onchange() {
    searchBox.value = '';
    arrange();
    scrollToChosen();
  },
});
const count = h('p.note.count', { 'aria-live': 'polite' });
const rowHolder = h('div.rows');
const list = h('div.tree', { role: 'tree', tabindex: 0, 'aria-label': 'The derivation tree', onscroll: drawRows, onkeydown: onKey }, rowHolder);
const inspector = h('article.inspector', { tabindex: -1 });
const root = h('div.features');

const query = () => plainName(searchBox.value);
const isFlat = () => query() !== '' || scope.value === 'ranked';

/** @type {View} */
export const featuresView = {
  id: 'features',
  title: 'Features',
  offered: () => explorer?.features.length > 0,
  create,
  show(name) {
    const f = name ? findFeature(name) : chosen ?? explorer.active[0] ?? explorer.features[0];
    const wasOpen = root.classList.contains('opened');
    root.classList.toggle('opened', name !== '');
    if (f) choose(f, name !== '');
    else showMissing(name);
    if (name) inspector.focus({ preventScroll: true });
    else if (wasOpen) list.focus({ preventScroll: true });
    if (narrow.matches) scrollTo(0, 0);
  },
};

function create() {
  const scopes = [['notable', 'Active and known'], ['all', `All ${whole(explorer.features.length)}`], ['ranked', 'Active, by worth']];
  fill(scope, scopes.map(([value, name]) => h('option', { value }, name)));
  new ResizeObserver(drawRows).observe(list);
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || !list.offsetParent || !isShortcut(event)) return;
    event.preventDefault();
    searchBox.focus();
  });
  /** @type {(label: string, shut: Feature[]) => Content} */
  const foldAll = (label, shut) => h('button', {
    onclick() {
      folded = new Set(shut);
      arrange();
    },
  }, label);
  listRows();
  return fill(root,
    h('section.card.outline', {}, h('div.tools', {}, searchBox, scope, foldAll('Fold', explorer.features), foldAll('Unfold', [])), list, count),
    inspector);
}

const backLink = () => h('a.back', { href: '#features' }, '‹ All features');

/** @param {string} name */
function showMissing(name) {
  chosen = undefined;
  fill(inspector, backLink(), h('h2', {}, 'No such feature'), h('p', {}, `This model has no feature called “${name}”. Search the list for a part of its name.`));
  drawRows();
}

/** @type {Map<Feature, string>} */
const searchTexts = new Map();

/** Looks among all the features. One of exactly that name comes first, and then those with the words in their names. */
function search() {
  const text = query(), words = text.split(' ');
  /** @type {(f: Feature) => number} */
  const rank = (f) => {
    const names = plainName([f.name, f.knownAs].join(' '));
    return (isCalled(f, text) ? 0 : words.every((word) => names.includes(word)) ? 2 : 4) + (f.active ? 0 : 1);
  };
  return explorer.features.filter((f) => {
    if (!searchTexts.has(f)) searchTexts.set(f, plainName([f.id, f.name, f.knownAs, howMade(f), f.brief, f.sentence].join(' ')));
    return words.every((word) => searchTexts.get(f)?.includes(word) && (!explorer.byId.has(word) || f.id === word));
  }).map((f) => ({ f, rank: rank(f) })).sort((a, b) => a.rank - b.rank).map(({ f }) => f);
}

function listRows() {
  const { features } = explorer;
  parents = new Set();
  if (query()) {
    rows = search();
    fill(count, `Found ${whole(rows.length)} among all ${plural(features.length, 'feature')}.`);
  } else if (scope.value === 'ranked') {
    rows = explorer.active.toSorted((a, b) => b.worth - a.worth);
    fill(count, plural(rows.length, 'active feature'));
  } else {
    const inSight = new Set();
    rows = features.filter((f) => {
      if (scope.value !== 'all' && !f.notable) return false;
      if (f.above) parents.add(f.above);
      return (!f.above || inSight.has(f.above) && !folded.has(f.above)) && inSight.add(f);
    });
    fill(count, `${whole(rows.length)} of ${plural(features.length, 'feature')}. Arrow keys move and fold; / searches.`);
  }
}

function arrange() {
  listRows();
  drawRows();
}

function drawRows() {
  const first = Math.max(0, Math.floor(list.scrollTop / rowHeight) - 5), inSight = Math.ceil(list.clientHeight / rowHeight) + 10;
  rowHolder.style.height = `${rowHeight * rows.length}px`;
  fill(rowHolder, rows.slice(first, first + inSight).map((f, i) => row(f, first + i)));
  list.setAttribute('aria-activedescendant', 'chosen-row');
}

/** @type {(f: Feature, index: number) => Content} */
function row(f, index) {
  const depth = isFlat() ? 0 : f.depth, isOpen = !folded.has(f), isParent = parents.has(f);
  const partners = f.changes[0]?.parents.slice(1) ?? [];
  return h('div.row', {
    role: 'treeitem', id: f === chosen && 'chosen-row', 'aria-level': depth + 1, 'aria-selected': String(f === chosen),
    'aria-expanded': isParent && String(isOpen), 'data-id': f.id, style: { top: `${rowHeight * index}px` },
    class: f.active || f.knownAs ? '' : 'faint',
    onclick(event) {
      if (isParent && event.target instanceof Element && event.target.matches('.twist')) fold(f, isOpen);
      else if (narrow.matches) open(f);
      else choose(f);
    },
  },
  h('span.indent', { style: { width: `calc(${depth} * var(--indent))` } }),
  h('span.twist', { class: isParent ? (isOpen ? 'open' : 'shut') : '' }),
  h('span.how', {}, [howMade(f), ...partners].join(' ')), pill(f), knownName(f),
  isParent && !isOpen && h('span.more', {}, `+${whole(f.descendants)}`),
  f.name && (f.meaning || f.name === f.knownAs) ? h('span.called', {}, f.name) : h('code', {}, f.brief),
  scope.value === 'ranked' && h('span.note', {}, figure(f.worth)));
}

/** @type {(f: Feature, shut: boolean) => void} */
function fold(f, shut) {
  folded[shut ? 'add' : 'delete'](f);
  arrange();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const f = chosen ?? rows[0], at = rows.indexOf(f), page = Math.floor(list.clientHeight / rowHeight) - 1;
  /** @param {number} index */
  const go = (index) => choose(rows[Math.max(0, Math.min(rows.length - 1, index))]);
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowDown: () => go(at + 1), ArrowUp: () => go(at - 1), PageDown: () => go(at + page), PageUp: () => go(at - page),
    Home: () => go(0), End: () => go(Infinity), Enter: () => (narrow.matches ? open(f) : inspector.focus()),
    ArrowRight: () => parents.has(f) && (folded.has(f) ? fold(f, false) : go(at + 1)),
    ArrowLeft: () => (parents.has(f) && !folded.has(f) ? fold(f, true) : f.above && rows.includes(f.above) && choose(f.above)),
  };
  const action = actions[event.key];
  if (!action || !isShortcut(event) || rows.length === 0) return;
  event.preventDefault();
  action();
}

/**
 * Goes to a feature's own address, from which Back returns to the list.
 * @param {Feature} f
 */
function open(f) {
  location.hash = featureHash(f);
}

/**
 * Shows a feature, and first whatever it takes to bring its row into the outline.
 * @param {Feature} f
 * @param {boolean} [addressed] Whether the address names it already.
 */
function choose(f, addressed = false) {
  if (!rows.includes(f)) {
    searchBox.value = '';
    for (const above of ancestors(f)) folded.delete(above);
    if (scope.value === 'ranked' ? !f.active : !f.notable) scope.value = f.notable ? 'notable' : 'all';
    listRows();
  }
  if (f !== chosen) fill(inspector, backLink(), inspect(f)).scrollTop = 0;
  chosen = f;
  if (!addressed && !narrow.matches) history.replaceState(null, '', featureHash(f));
  drawRows();
  scrollToChosen();
}

function scrollToChosen() {
  const top = chosen ? rowHeight * rows.indexOf(chosen) : -1, bottom = top + rowHeight - list.clientHeight;
  if (top < 0 || top >= list.scrollTop && bottom <= list.scrollTop) return;
  const near = top > list.scrollTop - 2 * rowHeight && bottom < list.scrollTop + 2 * rowHeight;
  list.scrollTop = near ? Math.max(bottom, Math.min(top, list.scrollTop)) : (top + bottom) / 2;
  drawRows();
}
