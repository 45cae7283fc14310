// The tree as an outline. Only the rows in sight exist, so its size does not matter.

const rowHeight = 30;

const tree = {
  scope: 'notable', // or 'all', or 'ranked' for a flat list
  words: [],
  folded: new Set(),
  rows: [],
  chosen: null,
};

views.push({
  id: 'features',
  title: 'Features',
  offered: () => explorer?.features.length > 0,
  create: createTree,
  show(id) {
    choose(explorer.byId.get(id) ?? tree.chosen ?? explorer.active[0] ?? explorer.features[0]);
    if (id) showInspector();
  },
});

function createTree() {
  const scopes = [['notable', 'Active and known'], ['all', `All ${whole(explorer.features.length)}`], ['ranked', 'Active, by worth']];
  tree.search = h('input', {
    type: 'search', placeholder: 'Search ids, names, clauses', 'aria-label': 'Search the features', autocomplete: 'off',
    oninput: () => search(tree.search.value),
    onkeydown(event) {
      const found = tree.rows.find((f) => f.found);
      if (!found || !['Enter', 'ArrowDown'].includes(event.key)) return;
      event.preventDefault();
      choose(tree.rows.find((f) => f.id === tree.words[0] || f.knownAs?.toLowerCase() === tree.words.join(' ')) ?? found);
      tree.list.focus();
    },
  });
  tree.scopes = h('select', { 'aria-label': 'Which features to show', onchange: () => setScope(tree.scopes.value) },
    scopes.map(([value, name]) => h('option', { value }, name)));
  tree.count = h('p.note.count', { 'aria-live': 'polite' });
  tree.sheet = h('div.sheet');
  tree.list = h('div.tree', { role: 'tree', tabindex: 0, 'aria-label': 'The derivation tree', onscroll: drawRows, onkeydown: onTreeKey }, tree.sheet);
  tree.inspector = h('article.inspector');
  new ResizeObserver(drawRows).observe(tree.list);
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || !tree.list.offsetParent || event.target === tree.search) return;
    event.preventDefault();
    tree.search.focus();
  });
  const foldAll = (list) => () => {
    tree.folded = new Set(list);
    arrange();
  };
  listRows();
  return h('div.features', {},
    h('section.card.outline', {},
      h('div.tools', {}, tree.search, tree.scopes,
        h('button', { onclick: foldAll(explorer.features) }, 'Fold'), h('button', { onclick: foldAll([]) }, 'Unfold')),
      tree.list, tree.count),
    tree.inspector);
}

function setScope(scope) {
  tree.scope = tree.scopes.value = scope;
  arrange();
  scrollToChosen();
}

function search(text) {
  tree.words = text.toLowerCase().split(/\s+/).filter(Boolean);
  tree.folded.clear();
  tree.list.scrollTop = 0;
  arrange();
}

function matches(f) {
  f.text ??= [f.id, f.knownAs ?? '', howMade(f), f.brief, f.sentence].join(' ').toLowerCase();
  return tree.words.every((word) => f.text.includes(word) && (!explorer.byId.has(word) || f.id === word));
}

/** Works out the rows. A search looks among all the features, and keeps the ancestors of what it finds. */
function listRows() {
  const { features } = explorer, searching = tree.words.length > 0;
  for (const f of features) {
    f.found = searching && matches(f);
    f.shown = searching ? f.found : tree.scope === 'all' || f.notable;
    f.shownChildren = 0;
  }
  const found = features.filter((f) => f.found).length;
  if (tree.scope === 'ranked') {
    tree.rows = explorer.active.filter((f) => f.shown).sort((a, b) => b.worth - a.worth);
    return fill(tree.count, plural(tree.rows.length, 'active feature'));
  }
  for (const f of features.toReversed()) {
    if (f.shown && f.above) [f.above.shown, f.above.shownChildren] = [true, f.above.shownChildren + 1];
  }
  tree.rows = features.filter((f) => (f.inSight = f.shown && (!f.above || f.above.inSight && !tree.folded.has(f.above))));
  return fill(tree.count, searching ? `Found ${whole(found)} of ${whole(features.length)}, shown with their ancestors`
    : `${whole(tree.rows.length)} of ${plural(features.length, 'feature')}. Arrow keys move and fold; / searches.`);
}

function arrange() {
  listRows();
  drawRows();
}

function drawRows() {
  const first = Math.max(0, Math.floor(tree.list.scrollTop / rowHeight) - 5), count = Math.ceil(tree.list.clientHeight / rowHeight) + 10;
  tree.sheet.style.height = `${rowHeight * tree.rows.length}px`;
  fill(tree.sheet, tree.rows.slice(first, first + count).map((f, i) => treeRow(f, first + i)));
  tree.list.setAttribute('aria-activedescendant', 'chosen-row');
}

function treeRow(f, index) {
  const depth = tree.scope === 'ranked' ? 0 : f.depth, open = !tree.folded.has(f), parent = f.shownChildren > 0;
  const partners = f.changes[0]?.parents.slice(1) ?? [];
  return h('div.row', {
    role: 'treeitem', id: f === tree.chosen && 'chosen-row', 'aria-level': depth + 1, 'aria-selected': String(f === tree.chosen),
    'aria-expanded': parent && String(open), 'data-id': f.id, style: { top: `${rowHeight * index}px` },
    class: (tree.words.length ? f.found : f.active || f.knownAs) ? '' : 'faint',
    onclick(event) {
      if (parent && event.target.matches('.twist')) return fold(f, open);
      choose(f);
      showInspector();
    },
  },
  h('span.indent', { style: { width: `calc(${depth} * var(--indent))` } }),
  h('span.twist', { class: parent ? (open ? 'open' : 'shut') : '' }),
  h('span.how', {}, [howMade(f), ...partners].join(' ')), pill(f), knownName(f),
  parent && !open && h('span.more', {}, '+' + whole(f.descendants)),
  h('code', {}, f.brief),
  tree.scope === 'ranked' && h('span.note', {}, figure(f.worth)));
}

function fold(f, shut) {
  tree.folded[shut ? 'add' : 'delete'](f);
  arrange();
}

function onTreeKey(event) {
  const f = tree.chosen, at = tree.rows.indexOf(f), page = Math.floor(tree.list.clientHeight / rowHeight) - 1;
  const go = (index) => tree.rows.length && choose(tree.rows[Math.max(0, Math.min(tree.rows.length - 1, index))]);
  const action = {
    ArrowDown: () => go(at + 1), ArrowUp: () => go(at - 1), PageDown: () => go(at + page), PageUp: () => go(at - page),
    Home: () => go(0), End: () => go(Infinity), Enter: showInspector,
    ArrowRight: () => f.shownChildren && (tree.folded.has(f) ? fold(f, false) : go(at + 1)),
    ArrowLeft: () => (f.shownChildren && !tree.folded.has(f) ? fold(f, true) : tree.rows.includes(f.above) && choose(f.above)),
  }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

/** Shows a feature, and first whatever it takes to bring its row into the outline. */
function choose(f) {
  if (!tree.rows.includes(f)) {
    [tree.words, tree.search.value] = [[], ''];
    for (const above of ancestors(f)) tree.folded.delete(above);
    if (tree.scope === 'ranked' ? !f.active : !f.notable) tree.scope = tree.scopes.value = f.notable ? 'notable' : 'all';
    listRows();
  }
  if (f !== tree.chosen) fill(tree.inspector, inspect(f)).scrollTop = 0;
  tree.chosen = f;
  history.replaceState(null, '', featureHash(f));
  drawRows();
  scrollToChosen();
}

function scrollToChosen() {
  const { list } = tree, top = rowHeight * tree.rows.indexOf(tree.chosen), bottom = top + rowHeight - list.clientHeight;
  if (top < 0 || top >= list.scrollTop && bottom <= list.scrollTop) return;
  const near = top > list.scrollTop - 2 * rowHeight && bottom < list.scrollTop + 2 * rowHeight;
  list.scrollTop = near ? Math.max(bottom, Math.min(top, list.scrollTop)) : (top + bottom) / 2;
  drawRows();
}

/** On a narrow screen the inspector lies under the outline. */
function showInspector() {
  if (tree.inspector.offsetTop > tree.list.offsetTop + tree.list.clientHeight) tree.inspector.scrollIntoView();
}
