// Finding a feature, and the small pieces that show one.

import { board, hasBoard, markTint } from 'report/board.js';
import { explorer } from 'report/data.js';
import { h } from 'report/dom.js';

/** @type {(text: string) => string} */
export const plainName = (text) => text.toLowerCase().replace(/[\s_-]+/g, ' ').trim();

/** @type {(f: Feature, text: string) => boolean} */
export const isCalled = (f, text) => [f.id, f.name, f.knownAs].some((name) => name && plainName(name) === text);

/**
 * Finds a feature by its id or its name, in any letter case. An active one comes before others of the same name.
 * @param {string} text
 */
export function findFeature(text) {
  const name = plainName(text), list = [...explorer.active, ...explorer.features];
  return explorer.byId.get(text) ?? list.find((f) => isCalled(f, name)) ?? list.find((f) => isCalled(f, `opponent's ${name}`));
}

/** @type {(f: Feature) => string} */
export const featureHash = (f) => `#features/${encodeURIComponent(f.id)}`;

/** @type {(f: Feature) => string} */
export const titleOf = (f) => [f.id, f.name, f.knownAs].filter(Boolean).join(' ');

/** @type {(f: Feature) => string} */
export const howMade = (f) => f.changes[0]?.transformation ?? 'user';

/** @type {(f: Feature) => string} */
export const pillClass = (f) => `${f.meaning ? 'active' : ''} ${f.knownAs ? 'known' : ''}`;

/** @param {Feature} f */
export const pill = (f) => h('span.pill', { class: pillClass(f) }, f.id);

/** @param {Feature} f */
export const knownName = (f) => f.knownAs !== f.name && f.knownAs && h('b.name', {}, f.knownAs);

/**
 * A feature's line from the rules, as `zenith show` gives it.
 * @param {Feature} f
 */
export function lineOf(f) {
  const steps = [];
  for (let at = f.line; at >= 0; at = explorer.steps[at].before) steps.unshift(explorer.steps[at]);
  return steps;
}

/** @param {string} id */
export function featureLink(id) {
  const f = explorer.byId.get(id);
  return f ? h('a.pill', { class: pillClass(f), href: featureHash(f), title: f.brief }, f.id) : id;
}

/**
 * The features above one in the tree, from its root down.
 * @param {Feature} f
 */
export function ancestors(f) {
  const way = [];
  for (let above = f.above; above; above = above.above) way.unshift(above);
  return way;
}

/** @type {(text: string, variable: RegExp) => Content} */
const withVariables = (text, variable) => text.split(variable).map((part, i) => (i % 2 ? h('var', {}, part) : part));

/** @param {string} text */
export const prolog = (text) => withVariables(text, /\b([A-Z_]\w*)/);

/**
 * A sentence's variables are a capital letter other than I, and perhaps a number.
 * @param {Feature} f
 */
export const sentence = (f) => withVariables(f.sentence, /(?!^)\b(?!I\b)([A-Z]\d*)\b/);

/**
 * Says in which cycles a feature was active.
 * @param {Feature} f
 */
export function describeSpells(f) {
  /** @type {number[][]} Each is a first cycle and a last. */
  const spells = [];
  explorer.cycles.forEach(({ entered, left }, i) => {
    if (entered?.includes(f.id)) spells.push([i + 1, explorer.cycles.length]);
    if (left?.includes(f.id) && spells.length) spells[spells.length - 1][1] = i;
  });
  if (spells.length === 0) return f.active ? 'now' : explorer.cycles.length > 1 ? 'never' : 'no';
  const single = spells.length === 1 && spells[0][0] === spells[0][1];
  return (single ? 'cycle ' : 'cycles ') + spells.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}

/**
 * A small board of the cells that a feature counts in its example.
 * @param {Feature} f
 */
export function thumbnail(f) {
  const lit = [{ colour: markTint(), cells: f.table?.cells ?? f.counts?.[0].cells }];
  return hasBoard() && board(explorer.positions[f.position], { lit, labels: false, label: `What ${f.id} counts` });
}
