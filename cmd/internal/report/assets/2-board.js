// Boards. A cell is one unit of the picture.

const hasBoard = () => explorer.frame.columns.length > 0;
const sideName = (role) => explorer.sides[role].replace(/^[a-z]/, (initial) => initial.toUpperCase());

const paints = new Map([['black', '#14181d'], ['white', '#f8f8f4'], ['red', '#d8402f'], ['yellow', '#f7c72e'], ['blue', '#3b82e0']]);

/** Roles that are named after colours have them. Otherwise the first to move is black. */
function paint(role) {
  const named = explorer.sides.map((name) => paints.get(name.toLowerCase()));
  return named.every(Boolean) ? named[role] : paints.get(role === explorer.frame.first ? 'black' : 'white');
}

function cellName(cell) {
  const { columns, rows } = explorer.frame;
  return columns[cell % columns.length] + rows[Math.floor(cell / columns.length)];
}

function cellPlace(cell) {
  const across = explorer.frame.columns.length, x = cell % across, y = Math.floor(cell / across);
  return explorer.frame.hexagons ? { x: x + y / 2, y: y * Math.sqrt(0.75) + 0.08 } : { x, y };
}

/** The outline of a cell, as a path. */
function cellOutline(cell) {
  const { x, y } = cellPlace(cell);
  return explorer.frame.hexagons ? `M${x} ${y + 0.211}l.5 -.289l.5 .289v.578l-.5 .289l-.5 -.289z` : `M${x} ${y}h1v1h-1z`;
}

/** The width and height of the whole board. */
function boardSize() {
  const { columns, rows, hexagons } = explorer.frame, { x, y } = cellPlace(columns.length * rows.length - 1);
  return [x + 1, y + (hexagons ? 1.08 : 1)];
}

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const boardText = (kind, x, y, size, text) => svg('text', { class: kind, 'font-size': 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, text);

/** Frames some cells. Each group is [class, cells]; a cell in two groups gets a frame inside a frame. */
function lights(groups) {
  const depth = new Map();
  return groups.flatMap(([kind, cells]) => (cells ?? []).map((cell) => {
    const { x, y } = cellPlace(cell), inner = depth.get(cell) ?? 0, inset = 0.055 + 0.1 * inner;
    depth.set(cell, inner + 1);
    return svg('rect.light', { class: kind, 'data-cell': cellName(cell), x: x + inset, y: y + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, rx: explorer.frame.hexagons ? 0.5 : 0.1 });
  }));
}

/** Draws a position. With `only`, it draws just those cells, in the rectangle that holds them. Without a board, it lists the facts. */
function board(position, { lit = [], labels = true, only, unlike, label = 'A position' } = {}) {
  if (!hasBoard()) return factList(position, unlike);
  const { columns, rows, holes } = explorer.frame, absent = new Set(holes);
  const cells = only ?? [...position.cells].map((_, cell) => cell).filter((cell) => !absent.has(cell));
  const places = cells.map(cellPlace), margin = labels && !only ? 0.06 * Math.max(columns.length, rows.length, 6) : 0;
  const [left, top] = only ? [smallest(places.map((p) => p.x)), smallest(places.map((p) => p.y))] : [0, 0];
  const [right, bottom] = only ? [largest(places.map((p) => p.x)) + 1, largest(places.map((p) => p.y)) + 1] : boardSize();
  const text = (x, y, name) => boardText('coordinate', x, y, 0.55 * margin, name);
  return svg('svg.board', {
    viewBox: `${left - margin} ${top - margin} ${right - left + margin} ${bottom - top + margin}`, role: 'img', 'aria-label': label,
    style: only ? { width: `${16 * (right - left)}px` } : {},
  },
  margin > 0 && [columns.map((name, x) => text(x + 0.5, -margin / 2, name)), rows.map((name, row) => {
    const { x, y } = cellPlace(row * columns.length);
    return text(x - margin / 2, y + 0.5, name);
  })],
  svg('path.cell', { d: cells.map(cellOutline).join('') }),
  svg('g.lights', {}, lights(lit)),
  cells.map((cell, i) => position.cells[cell] !== '.' &&
    svg('circle.piece', { fill: paint(Number(position.cells[cell])), class: unlike && unlike.cells[cell] !== position.cells[cell] ? 'changed' : '', cx: places[i].x + 0.5, cy: places[i].y + 0.5, r: 0.36 })),
  cells.map((cell, i) => position.symbols?.[cell] && boardText('symbol', places[i].x + 0.5, places[i].y + 0.5, 0.45, position.symbols[cell])));
}

const symbolLegend = () => explorer.frame.kinds.length > 0 && h('p.legend', {}, explorer.frame.kinds.map((kind) => h('code', {}, kind)));

/** A board the size of a letter, with some cells filled. */
function cellsIcon(cells) {
  const [width, height] = boardSize();
  return svg('svg.icon', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' },
    svg('rect', { width, height }), svg('path', { d: cells.map(cellOutline).join('') }));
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

const pieceIcon = (role) => h('i.disc', { style: { background: paint(role) } });
