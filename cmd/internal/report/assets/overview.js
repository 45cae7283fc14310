// The first view: the run at a glance.

import { doc, explorer } from 'report/data.js';
import { card, dataTable, h, legend } from 'report/dom.js';
import { describeSpells, featureHash, featureLink, findFeature, knownName, lineOf, pill, sentence, thumbnail } from 'report/features.js';
import { figure, whole } from 'report/numbers.js';
import { panel, worthPlot } from 'report/plots.js';
import { wheel } from 'report/wheel.js';

/** @type {View} */
export const overviewView = {
  id: 'overview',
  title: 'Overview',
  create: () => h('div.overview', {},
    h('h1', {}, doc.title), h('p.subtitle', {}, doc.subtitle),
    h('dl.figures', {}, doc.figures.map(({ value, label }) => h('div', {}, h('dt', {}, label), h('dd', {}, value)))),
    explorer?.features.length > 0 && h('div.lead', {}, treeCard(), bestCard()),
    h('div.panels', {}, (doc.panels ?? []).map(panel), explorer && [worthCard(), knownCard()]),
    explorer && h('details.card', {}, h('summary', {}, 'The rules that it was given'), h('pre', {}, explorer.theory))),
};

function treeCard() {
  const element = card('From the rules to the features', 'Each line is a transformation of a clause. A larger dot has more benefit.',
    legend(['s0 round', 'active'], ...(explorer.known.length ? [['s1 round', 'has a known name']] : []), ['thin', 'another candidate']), wheel());
  element.classList.add('map');
  return element;
}

function bestCard() {
  return card('The most useful', null, h('ol.best', {}, explorer.active.slice(0, 6).map((f) => h('li', {},
    h('a', { href: featureHash(f) }, thumbnail(f),
      h('div', {}, h('p', {}, h('b', {}, f.name), ' ', pill(f), ' ', knownName(f), ' ', h('span.note', {}, `benefit ${figure(f.benefit)}, cost ${f.cost}`)), h('p', {}, sentence(f))))))));
}

function worthCard() {
  const plot = worthPlot(null, 260);
  return plot && card('Benefit against cost', 'Each active feature. Benefit is the held-out error that it removes, and worth is benefit over cost.', plot);
}

function knownCard() {
  if (explorer.known.length === 0) return null;
  const dated = explorer.features.some((f) => f.made);
  /** @param {string} name */
  const row = (name) => {
    const used = findFeature(name), f = explorer.features.find((first) => first.knownAs === used?.knownAs); // a curve or a map has its count's name
    if (!f || !used) return [name, 'not found', '', ...(dated ? [''] : []), ''];
    const when = f.made ? `cycle ${f.made}, by game ${whole(explorer.cycles[f.made - 1].games)}` : '';
    return [h('b.name', {}, f.knownAs), featureLink(f.id), lineOf(f).map((step) => step.transformation).join(' › '), ...(dated ? [when] : []), describeSpells(used)];
  };
  const element = card('Known features', 'Features that people have names for. The names were put on afterwards, by comparing values; nothing learned from them.',
    dataTable([['Name', 'Feature', 'Derived by', ...(dated ? ['First derived'] : []), 'Active'], ...explorer.known.map(row)]));
  element.classList.add('known-features');
  return element;
}
