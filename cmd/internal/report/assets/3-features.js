// The features, and the small pieces that show one.

/** The report.Explorer, with its features linked. */
let explorer;

function indexFeatures() {
  explorer = { ...doc.explorer, roots: [], byId: new Map() };
  explorer.features ??= [];
  for (const f of explorer.features) {
    Object.assign(f, { above: explorer.features[f.parent], children: [], descendants: 0, worth: f.benefit / Math.max(1, f.cost) });
    f.depth = f.above ? f.above.depth + 1 : 0;
    (f.above?.children ?? explorer.roots).push(f);
    explorer.byId.set(f.id, f);
  }
  for (const f of explorer.features.toReversed()) {
    f.notable ||= Boolean(f.active || f.knownAs);
    if (!f.above) continue;
    f.above.descendants += 1 + f.descendants;
    f.above.notable ||= f.notable; // it leads to one that is
  }
  explorer.active = explorer.features.filter((f) => f.active).sort((a, b) => b.benefit - a.benefit);
}

const featureHash = (f) => '#features/' + encodeURIComponent(f.id);
const titleOf = (f) => (f.knownAs ? `${f.id} ${f.knownAs}` : f.id);
const howMade = (f) => f.changes[0]?.transformation ?? 'user';
const pillClass = (f) => `${f.active ? 'active' : ''} ${f.knownAs ? 'known' : ''}`;
const pill = (f) => h('span.pill', { class: pillClass(f) }, f.id);
const knownName = (f) => f.knownAs && h('b.name', {}, f.knownAs);

function featureLink(id) {
  const f = explorer.byId.get(id);
  return f ? h('a.pill', { class: pillClass(f), href: featureHash(f), title: f.brief }, f.id) : id;
}

function ancestors(f) {
  const way = [];
  for (let above = f.above; above; above = above.above) way.unshift(above);
  return way;
}

/** Sets the variables of some Prolog apart. */
const prolog = (text) => text.split(/\b([A-Z_]\w*)/).map((part, i) => (i % 2 ? h('var', {}, part) : part));

/** A sentence's variables are a capital letter and perhaps a number. */
const sentence = (f) => f.sentence.split(/(?!^)\b([A-Z]\d*)\b/).map((part, i) => (i % 2 ? h('var', {}, part) : part));

/** Lists the spells in which a feature was active, as [first cycle, last cycle]. */
function spells(f) {
  const found = [];
  explorer.cycles.forEach(({ entered, left }, i) => {
    if (entered?.includes(f.id)) found.push([i + 1, explorer.cycles.length]);
    if (left?.includes(f.id) && found.length) found.at(-1)[1] = i;
  });
  return found;
}

function describeSpells(f) {
  const found = spells(f), single = found.length === 1 && found[0][0] === found[0][1];
  if (found.length === 0) return f.active ? 'now' : explorer.cycles.length > 1 ? 'never' : 'no';
  return (single ? 'cycle ' : 'cycles ') + found.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}

/** A small board of the cells that a feature counts in its example. */
function thumbnail(f) {
  const lit = f.table ? [['own', f.table.cells]] : [['own', f.counts[0].cells]];
  return hasBoard() && board(explorer.positions[f.position], { lit, labels: false, label: `What ${f.id} counts` });
}
