// Boards. A cell is one unit of the picture.

const hasBoard = () => explorer.frame.columns.length > 0;
const pieceClass = (role) => (role === explorer.frame.first ? 'first' : 'second');
const sideName = (role) => explorer.sides[role];

function cellName(cell) {
  const { columns, rows } = explorer.frame;
  return columns[cell % columns.length] + rows[Math.floor(cell / columns.length)];
}

function cellPlace(cell) {
  const across = explorer.frame.columns.length;
  return { x: cell % across, y: Math.floor(cell / across) };
}

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const boardText = (kind, x, y, size, text) => svg('text', { class: kind, 'font-size': 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, text);

/** Frames some cells. Each group is [class, cells]; a cell in two groups gets a frame inside a frame. */
function lights(groups) {
  const depth = new Map();
  return groups.flatMap(([kind, cells]) => (cells ?? []).map((cell) => {
    const { x, y } = cellPlace(cell), inner = depth.get(cell) ?? 0, inset = 0.055 + 0.1 * inner;
    depth.set(cell, inner + 1);
    return svg('rect.light', { class: kind, 'data-cell': cellName(cell), x: x + inset, y: y + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, rx: 0.1 });
  }));
}

/** Draws a position. With `only`, it draws just those cells, in the rectangle that holds them. Without a board, it lists the facts. */
function board(position, { lit = [], labels = true, only, unlike, label = 'A position' } = {}) {
  if (!hasBoard()) return factList(position, unlike);
  const { columns, rows, holes } = explorer.frame, absent = new Set(holes);
  const cells = only ?? [...position.cells].map((_, cell) => cell).filter((cell) => !absent.has(cell));
  const places = cells.map(cellPlace), margin = labels && !only ? 0.06 * Math.max(columns.length, rows.length, 6) : 0;
  const [left, top] = only ? [smallest(places.map((p) => p.x)), smallest(places.map((p) => p.y))] : [0, 0];
  const [right, bottom] = only ? [largest(places.map((p) => p.x)) + 1, largest(places.map((p) => p.y)) + 1] : [columns.length, rows.length];
  const text = (x, y, name) => boardText('coordinate', x, y, 0.55 * margin, name);
  return svg('svg.board', {
    viewBox: `${left - margin} ${top - margin} ${right - left + margin} ${bottom - top + margin}`, role: 'img', 'aria-label': label,
    style: only ? { width: `${16 * (right - left)}px` } : {},
  },
  margin > 0 && [columns.map((name, x) => text(x + 0.5, -margin / 2, name)), rows.map((name, y) => text(-margin / 2, y + 0.5, name))],
  places.map(({ x, y }) => svg('rect.cell', { x, y, width: 1, height: 1 })),
  svg('g.lights', {}, lights(lit)),
  cells.map((cell, i) => position.cells[cell] !== '.' &&
    svg('circle.piece', { class: pieceClass(Number(position.cells[cell])), cx: places[i].x + 0.5, cy: places[i].y + 0.5, r: 0.36 })));
}

/** A board the size of a letter, with some cells filled. */
function cellsIcon(cells) {
  const { columns, rows } = explorer.frame;
  return svg('svg.icon', { viewBox: `0 0 ${columns.length} ${rows.length}`, 'aria-hidden': 'true' },
    svg('rect', { width: columns.length, height: rows.length }),
    svg('path', { d: cells.map(cellPlace).map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('') }));
}

/** Lists a position's facts, a predicate to a line, and marks those that another position lacks. */
function factList({ facts }, other) {
  const byName = new Map(), old = new Set(other ? other.facts : facts);
  for (const fact of (facts ?? []).toSorted(new Intl.Collator('en', { numeric: true }).compare)) {
    const name = fact.split('(')[0];
    byName.set(name, [...byName.get(name) ?? [], h('li', { class: old.has(fact) ? '' : 'new' }, fact)]);
  }
  return h('div.state', {}, byName.size ? [...byName.values()].map((list) => h('ul.facts', {}, list)) : h('p.note', {}, 'No fact to show.'));
}

const pieceIcon = (role) => h('i.disc', { class: pieceClass(role) });
