// All that there is to say of one feature.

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
  specialise: 'A variable is fixed to a constant, up to symmetry.',
  reshape: 'The count is given another shape.',
  tabulate: 'A table is made over the cells that one term depends on.',
  grow: 'The table gains cells.',
  merge: 'Two tables that overlap are joined.',
  trim: 'The table loses the cell that matters least.',
};

const part = (title, ...content) => h('section', {}, h('h3', {}, title), content);

function inspect(f) {
  const facts = [
    ['worth', figure(f.worth)], [f.active ? 'benefit' : 'estimated benefit', figure(f.benefit)], ['cost', whole(f.cost)],
    ['values', `${figure(f.range[0], 3)} to ${figure(f.range[1], 3)}`],
    f.made && ['derived', `cycle ${f.made}`], ['active', describeSpells(f)],
  ].filter(Boolean);
  const worth = f.benefit > 0 && worthPlot(f);
  return [
    h('h2', {}, pill(f), ' ', knownName(f), ' ', h('span.note', {}, `${f.active ? 'an active' : 'an inactive'} ${f.table ? 'table' : 'feature'}`)),
    h('p.sentence', {}, sentence(f)),
    h('pre.clause', {}, f.prolog.split(/^/m).map((line) => h('span', {}, prolog(line)))),
    h('dl.measures', {}, facts.map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value)))),
    f.table ? tableParts(f) : part('What it counts', countBoards(f), symbolLegend()),
    f.changes.map((change, i) => part(i === 0 ? 'What its last transformation changed' : 'Another way to the same values', changeView(change))),
    h('div.pair', {}, f.active && part('Its weight through the game', weightPlot(f)), worth && part('Among the active features', worth)),
    part('Its line from the rules', lineage(f)),
  ];
}

function countBoards(f) {
  const position = explorer.positions[f.position], roles = [position.mover, 1 - position.mover].slice(0, f.counts.length);
  const caption = (i) => h('figcaption', {}, explorer.frame.solo ? 'Its value here: ' : [pieceIcon(roles[i]), ` ${sideName(roles[i])} as the player: `], h('b', {}, figure(f.counts[i].value, 4)),
    f.counts[i].counted && h('span.note', {}, ', from ' + f.counts[i].counted.map((tuple) => `[${tuple}]`).join(' ') + (f.counts[i].counted.length < f.counts[i].value ? ' …' : '')));
  if (!hasBoard()) return h('figure', {}, factList(position), roles.map((_, i) => caption(i)));
  return h('div.boards', {}, roles.map((role, i) =>
    h('figure', {}, board(position, { lit: [['own', f.counts[i].cells]], label: `What ${f.id} counts for ${sideName(role)}` }), caption(i))));
}

function tableParts(f) {
  const { cells, copies, value, phase, best, worst } = f.table, position = explorer.positions[f.position];
  const configurations = (list) => h('div.patches', {}, list.map((c) => h('figure', {}, board(c, { only: cells }), h('figcaption', {}, signed(c.adds, 2)))));
  return [
    part(`Its cells, in one of ${copies} symmetric copies`, h('div.boards', {}, h('figure', {}, board(position, { lit: [['own', cells]] }),
      f.active && h('figcaption', {}, `Here the copies add ${signed(value, 2)} for ${sideName(position.mover)}, to move.`)))),
    best && part('Its best and worst configurations',
      h('p.note', {}, `Among those that recur in its own games, from progress ${explorer.phases[phase]}, with ${sideName(0)} to move.`),
      configurations(best), configurations(worst)),
  ];
}

function changeView({ transformation, parents, lines, mirrored }) {
  const kinds = { '+': 'ins', '-': 'del', ' ': 'span' };
  return [
    h('p', {}, h('span.how', {}, transformation), ' ', parents.map((id, i) => [i ? ' and ' : 'of ', featureLink(id)]), parents.length ? '. ' : '',
      meanings[transformation] ?? '', mirrored && ' The sides are then exchanged.'),
    h('div.change', {}, lines.map((line) => h(kinds[line[0]], {}, prolog(line.slice(1))))),
  ];
}

function weightPlot(f) {
  const series = f.table ? [{ name: 'root mean square of what it adds', y: f.table.spread }]
    : explorer.frame.solo ? [{ name: 'weight', y: f.weights }] : [{ name: 'the mover’s', y: f.weights }, { name: 'its opponent’s', y: f.opponentWeights }];
  if (explorer.phases.length === 1) return dataTable([series.map((s) => s.name), series.map((s) => signed(s.y[0], 3))]);
  return [
    curves({ x: explorer.phases, xLabel: 'progress of the game', series, fromZero: true }, 'Weights by phase'),
    h('p.note', {}, f.table ? 'The root mean square of what it adds to a score.'
      : explorer.frame.solo ? 'What one unit of its value adds to the score.' : 'What one unit of either side’s value adds to the mover’s score.'),
  ];
}

function lineage(f) {
  const others = f.ways - f.changes.length;
  return [
    h('ol.lineage', {}, [...ancestors(f), f].map((step) => h('li', {}, h('span.how', {}, howMade(step)), h('span', {}, featureLink(step.id)), h('code', {}, prolog(step.brief))))),
    h('p.note', {}, `${plural(f.descendants, 'feature')} came from it.`, others > 0 && ` ${plural(others, 'more derivation')} gave the same values.`),
  ];
}
