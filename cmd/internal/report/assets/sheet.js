// The first view: what was learned, as a sheet that can be printed for a class.

import { doc, explorer } from 'report/data.js';
import { h } from 'report/dom.js';
import { featureHash, knownName, thumbnail } from 'report/features.js';
import { wholeGame } from 'report/meaning.js';
import { asSentence, capital } from 'report/numbers.js';
import { panel } from 'report/plots.js';

/** @type {View} */
export const sheetView = {
  id: 'ideas',
  title: 'Ideas',
  offered: () => explorer?.ideas.length > 0,
  create: () => h('div.sheet', {},
    h('div.opening', {},
      h('div', {}, h('h1', {}, doc.title), h('p.introduction', {}, explorer.introduction), h('button', { onclick: () => print() }, 'Print this sheet')),
      explorer.bySize && panel(explorer.bySize)),
    h('ol.ideas', {}, explorer.ideas.flatMap((id) => explorer.byId.get(id) ?? []).map(idea))),
};

/** @type {(f: Feature, index: number) => Content} */
function idea(f, index) {
  const name = f.name ?? f.id, phrase = f.meaning?.phrase ?? name, example = thumbnail(f);
  const picture = wholeGame(f) || example && h('figure', {}, example, h('figcaption', {}, f.table ? 'Its cells' : 'An example'));
  return h('li.card', {}, picture && h('div.picture', {}, picture),
    h('div', {},
      h('h2', {}, h('a', { href: featureHash(f) }, `${index + 1}. ${capital(name)}`), ' ', knownName(f)),
      ![name, `my ${name}`].includes(phrase) && h('p.note', {}, asSentence(phrase)),
      f.meaning?.verdict && h('p.advice', {}, asSentence(f.meaning.verdict))));
}
