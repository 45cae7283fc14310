// All that there is to say of one feature.

import { board, factList, hasBoard, markTint, pieceIcon, sideName, symbolLegend, tint } from 'report/board.js';
import { explorer } from 'report/data.js';
import { dataTable, h } from 'report/dom.js';
import { describeSpells, featureLink, knownName, lineOf, pill, prolog, sentence } from 'report/features.js';
import { byStage, fillings } from 'report/meaning.js';
import { asSentence, capital, figure, plural, signed, whole } from 'report/numbers.js';
import { curves, worthPlot } from 'report/plots.js';

/** @type {Record<string, string | undefined>} */
const meanings = {
  goal: 'Taken from the goal or the payoff.',
  rules: 'It counts a kind of fact, or the legal moves.',
  fact: 'It is one fact of the state.',
  user: 'Written by a person.',
  expand: 'A predicate is replaced by its definition.',
  case: 'A predicate is replaced by one of its rules.',
  base_case: 'A recursive call is replaced by its base case.',
  regress: 'The conditions are carried back through a move.',
  drop: 'A condition or a branch is removed.',
  recount: 'Other variables are counted.',
  and: 'It counts what two features both count.',
  or: 'It counts what either of two features counts.',
  without: 'It counts what one feature counts and another does not.',
  beside: 'It counts the things of one feature that are linked, or not linked, to those of another.',
  group: 'Things are sorted by the connected groups that they form.',
  for_ever: 'It counts where a fact will hold for ever, or can still come to hold.',
  short_of: 'It counts what a rule still lacks.',
  within: 'It counts what a chain would reach with a few more facts.',
  name: 'A set of things becomes a predicate of its own.',
  curve: 'Each value of the count gets a weight of its own.',
  map: 'Each kind of cell gets a weight of its own.',
  specialise: 'A variable is fixed to a constant, up to symmetry.',
  reshape: 'The count is given another shape.',
  tabulate: 'A table is made over the cells that one term depends on.',
  grow: 'The table gains cells.',
  merge: 'Two tables that overlap are joined.',
  trim: 'The table loses the cell that matters least.',
};

/** @type {(title: string, ...content: Content[]) => Content} */
const part = (title, ...content) => h('section', {}, h('h3', {}, title), content);

/** @param {Feature} f */
export function inspect(f) {
  const facts = [
    ['worth', figure(f.worth)], [f.active ? 'benefit' : 'estimated benefit', figure(f.benefit)], ['cost', whole(f.cost)],
    ['values', `${figure(f.range[0], 3)} to ${figure(f.range[1], 3)}`],
    ...(f.made ? [['derived', `cycle ${f.made}`]] : []), ['active', describeSpells(f)],
  ];
  const worth = f.benefit > 0 && worthPlot(f);
  return [
    h('h2', {}, capital(f.name ?? ''), ' ', pill(f), ' ', knownName(f)),
    h('p.sentence', {}, sentence(f)),
    f.meaning?.verdict ? h('p.advice', {}, asSentence(f.meaning.verdict)) : !f.active && h('p.note', {}, 'The model does not use it.'),
    f.meaning && (f.meaning.maps || f.meaning.curves) && part('What it is worth', byStage(f.meaning)),
    h('pre.clause', {}, f.prolog.split(/^/m).map((line) => h('span', {}, prolog(line)))),
    h('dl.measures', {}, facts.map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value)))),
    f.table ? tableParts(f, f.table) : f.counts && part('What it counts', countBoards(f, f.counts), symbolLegend()),
    f.changes.map((change, i) => part(i === 0 ? 'What its last transformation changed' : 'Another way to the same values', changeView(change))),
    h('div.pair', {}, (f.weights || f.table?.spread) && part('Its weight through the game', weightPlot(f)), worth && part('Among the active features', worth)),
    part('Its line from the rules', lineage(f)),
  ];
}

/** @type {(f: Feature, counts: Glimpse[]) => Content} */
function countBoards(f, counts) {
  const position = explorer.positions[f.position], roles = [position.mover, 1 - position.mover];
  const captions = counts.map(({ value, counted }, i) => h('figcaption', {},
    explorer.frame.solo ? 'Its value here: ' : [pieceIcon(roles[i]), ` ${sideName(roles[i])} as the player: `], h('b', {}, figure(value, 4)),
    counted && h('span.note', {}, `, from ${counted.map((tuple) => `[${tuple}]`).join(' ')}${counted.length < value ? ' …' : ''}`)));
  if (!hasBoard()) return h('figure', {}, factList(position.facts), captions);
  return h('div.boards', {}, counts.map(({ cells }, i) =>
    h('figure', {}, board(position, { lit: [{ colour: tint(roles[i]), cells }], label: `What ${f.id} counts for ${sideName(roles[i])}` }), captions[i])));
}

/** @type {(f: Feature, table: FeatureTable) => Content} */
function tableParts(f, table) {
  const { cells, copies, value, phase, best } = table, position = explorer.positions[f.position];
  return [
    part(`Its cells, in one of ${copies} symmetric copies`, h('div.boards', {}, h('figure', {}, board(position, { lit: [{ colour: markTint(), cells }] }),
      f.active && h('figcaption', {}, `Here the copies add ${signed(value, 2)} for ${sideName(position.mover)}, to move.`)))),
    best && part('Its best and worst configurations',
      h('p.note', {}, `Among those that recur in its own games, from progress ${explorer.phases[phase]}, with ${sideName(0)} to move.`),
      fillings(table)),
  ];
}

/** @param {Change} change */
function changeView({ transformation, parents, lines, mirrored }) {
  /** @type {Record<string, string>} */
  const kinds = { '+': 'ins', '-': 'del', ' ': 'span' };
  return [
    h('p', {}, h('span.how', {}, transformation), ' ', parents.map((id, i) => [i ? ' and ' : 'of ', featureLink(id)]), parents.length ? '. ' : '',
      meanings[transformation] ?? '', mirrored && ' The sides are then exchanged.'),
    h('div.change', {}, lines.map((line) => h(kinds[line[0]], {}, prolog(line.slice(1))))),
  ];
}

/** @param {Feature} f */
function weightPlot(f) {
  const series = f.table ? [{ name: 'root mean square of what it adds', y: f.table.spread ?? [] }]
    : explorer.frame.solo ? [{ name: 'weight', y: f.weights ?? [] }] : [{ name: 'the mover’s', y: f.weights ?? [] }, { name: 'its opponent’s', y: f.opponentWeights ?? [] }];
  if (explorer.phases.length === 1) return dataTable([series.map((s) => s.name), series.map((s) => signed(s.y[0], 3))]);
  return [
    curves({ x: explorer.phases, xLabel: 'progress of the game', series, fromZero: true }, 'Weights by phase'),
    h('p.note', {}, f.table ? 'The root mean square of what it adds to a score.'
      : explorer.frame.solo ? 'What one unit of its value adds to the score.' : 'What one unit of either side’s value adds to the mover’s score.'),
  ];
}

/** @param {Feature} f */
function lineage(f) {
  const others = f.ways - f.changes.length;
  return [
    h('ol.lineage', {}, lineOf(f).map(({ id, transformation, parents, clause }) => h('li', {},
      h('span.how', {}, [transformation, ...parents.slice(1)].join(' ')), h('span', {}, featureLink(id)), h('code', {}, prolog(clause))))),
    h('p.note', {}, `${plural(f.descendants, 'feature')} came from it.`, others > 0 && ` ${plural(others, 'more derivation')} gave the same values.`),
  ];
}
