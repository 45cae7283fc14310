// Boards. A cell is one unit of the picture.

import { explorer } from 'report/data.js';
import { h, svg } from 'report/dom.js';
import { capital, largest, smallest } from 'report/numbers.js';

export const hasBoard = () => Boolean(explorer.frame.columns?.length);

/** @type {(role: number) => string} */
export const sideName = (role) => capital(explorer.sides[role] ?? 'chance');

/** Softer shades of the colours that roles are most often named after. */
const shades = new Map([['black', '#14181d'], ['white', '#f8f8f4'], ['red', '#e0432f'], ['yellow', '#f7c72e'], ['blue', '#3b82e0']]);

/** @type {(role: number) => string} */
export const paint = (role) => shades.get(explorer.frame.colours[role]) ?? explorer.frame.colours[role];

/**
 * The colour that lights a role's cells: its own, unless that is black or white.
 * @type {(role: number) => string}
 */
export function tint(role) {
  if (explorer.frame.colours.every((colour) => colour !== 'black' && colour !== 'white')) return paint(role);
  return role === explorer.frame.first ? '#ffd54a' : '#7fd4ff';
}

/** The colour that lights cells which are no one side's. It is none that a side has. */
export const markTint = () => (explorer.frame.colours.includes('yellow') ? '#9fe8ff' : '#ffd54a');

const across = () => explorer.frame.columns.length;

/** @type {(cell: number) => string} */
export function cellName(cell) {
  const { columns, rows, names } = explorer.frame;
  return names?.[cell] ?? columns[cell % across()] + rows[Math.floor(cell / across())];
}

/** @type {(cell: number) => {x: number, y: number}} */
export function centre(cell) {
  const x = cell % across() + 0.5, y = Math.floor(cell / across());
  return explorer.frame.hexagons ? { x: x + y / 2, y: y * Math.sqrt(0.75) + 0.58 } : { x, y: y + 0.5 };
}

/** From a cell's centre, clockwise from the top. */
const hexagon = [[0, -0.577], [0.5, -0.289], [0.5, 0.289], [0, 0.577], [-0.5, 0.289], [-0.5, -0.289]];
const square = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

/** @type {(cell: number, corners: number[][]) => string} */
function path(cell, corners) {
  const { x, y } = centre(cell);
  return `M${corners.map(([dx, dy]) => `${(x + dx).toFixed(3)} ${(y + dy).toFixed(3)}`).join('L')}`;
}

/** @type {(cell: number) => string} */
export const outline = (cell) => `${path(cell, explorer.frame.hexagons ? hexagon : square)}z`;

/** All the cells on which something can stand. */
export function allCells() {
  const { rows, holes } = explorer.frame;
  return Array.from({ length: across() * rows.length }, (_, cell) => cell).filter((cell) => !holes.includes(cell));
}

/** The sides of the board that a role owns, as lines in its colour. */
function borders() {
  const { rows, hexagons, borders: owners = {} } = explorer.frame, last = rows.length * across() - 1;
  /** @type {Record<string, [(cell: number) => boolean, number[], number[]]>} Its cells, and their corners as squares and as hexagons. */
  const sides = {
    top: [(cell) => cell < across(), [0, 1], [5, 0, 1]],
    right: [(cell) => cell % across() === across() - 1, [1, 2], [0, 1, 2]],
    bottom: [(cell) => cell > last - across(), [2, 3], [2, 3, 4]],
    left: [(cell) => cell % across() === 0, [3, 0], [3, 4, 5]],
  };
  return Object.entries(owners).map(([side, role]) => {
    const [holds, ofSquare, ofHexagon] = sides[side], corners = hexagons ? ofHexagon.map((i) => hexagon[i]) : ofSquare.map((i) => square[i]);
    const d = allCells().filter(holds).map((cell) => path(cell, corners)).join('');
    return [svg('path.rim', { d }), svg('path.border', { 'data-side': side, stroke: paint(role), d })];
  });
}

/**
 * Browsers round tiny font sizes, so text is set large and scaled down.
 * @type {(kind: string, x: number, y: number, size: number, text: string, style?: Attributes['style']) => SVGElement}
 */
export const boardText = (kind, x, y, size, text, style = {}) =>
  svg('text', { class: kind, 'font-size': 20, transform: `translate(${x} ${y}) scale(${size / 20})`, style }, text);

/**
 * Frames some cells. A cell in two groups gets a frame inside a frame.
 * @param {Lit[]} groups
 */
export function lights(groups) {
  /** @type {Map<number, number>} */
  const depth = new Map();
  return groups.flatMap(({ colour, cells }) => (cells ?? []).map((cell) => {
    const { x, y } = centre(cell), inner = depth.get(cell) ?? 0, reach = 0.445 - 0.1 * inner;
    depth.set(cell, inner + 1);
    return svg('rect.light', {
      fill: colour, stroke: colour, 'data-cell': cellName(cell), x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach, rx: explorer.frame.hexagons ? 0.5 : 0.1,
    });
  }));
}

/** @type {(position: Picture, cell: number, changed: boolean) => Content} */
function piece(position, cell, changed) {
  const { x, y } = centre(cell), symbol = position.symbols?.[cell];
  const colour = position.cells[cell] === '.' ? null : paint(Number(position.cells[cell]));
  if (!symbol) return colour && svg('circle.piece', { fill: colour, class: changed ? 'changed' : '', cx: x, cy: y, r: 0.36 });
  const size = colour && symbol.length === 1 ? 0.82 : Math.min(0.5, 1.3 / symbol.length);
  const style = colour ? { fill: colour, stroke: colour === shades.get('black') ? '#ffffff70' : '#14181d', strokeWidth: '1.4' } : {};
  return boardText('symbol', x, y, size, /[♔-♟]/.test(symbol) ? `${symbol}\ufe0e` : symbol, style); // the suffix keeps a pawn from becoming an emoji
}

/**
 * The cells of a board, or with `only` some of them, under whatever is drawn on them.
 * @param {{labels?: boolean, only?: number[], label: string}} options
 * @param {...Content} content
 */
export function cloth({ labels = true, only, label }, ...content) {
  const { columns, rows, hexagons, chequered, names, borders: owners = {} } = explorer.frame;
  const cells = only ?? allCells(), whole = only ?? [0, across() * rows.length - 1];
  const rim = !only && Object.keys(owners).length > 0 ? 0.22 : 0.02, tall = hexagons ? 0.58 : 0.5;
  const margin = labels && !only ? 0.065 * Math.max(columns.length + (hexagons ? rows.length / 2 : 0), rows.length, 5) : 0;
  const xs = whole.map((cell) => centre(cell).x), ys = whole.map((cell) => centre(cell).y);
  const [left, top] = [smallest(xs) - 0.5 - rim - (names ? 0 : margin), smallest(ys) - tall - rim - (names ? 0 : margin)];
  const [width, height] = [largest(xs) + 0.5 + rim - left, largest(ys) + tall + rim - top];
  /** @type {(x: number, y: number, name: string) => SVGElement} */
  const coordinate = (x, y, name) => boardText('coordinate', x, y, Math.min(0.8, 0.66 * margin), name);
  const coordinates = () => (names ? cells.map((cell) => boardText('cell-name', centre(cell).x - 0.3, centre(cell).y - 0.36, 0.17, names[cell])) : [
    columns.map((name, cell) => coordinate(centre(cell).x, top + margin / 2, name)),
    rows.map((name, row) => coordinate(centre(row * across()).x - 0.5 - rim - margin / 2, centre(row * across()).y, name))]);
  /** @type {(cell: number) => boolean} */
  const isPale = (cell) => (cell % across() + rows.length - Math.floor(cell / across())) % 2 === 0;
  return svg('svg.board', { viewBox: `${left} ${top} ${width} ${height}`, role: 'img', 'aria-label': label, style: only ? { width: `${20 * width}px` } : {} },
    !only && borders(),
    svg('path.cell', { d: cells.map(outline).join('') }),
    chequered && svg('path.cell.pale', { d: (only ?? [...cells, ...explorer.frame.holes]).filter(isPale).map(outline).join('') }),
    margin > 0 && coordinates(), content);
}

/**
 * Draws a position. Without a board, it lists the facts.
 * @param {Picture} position
 * @param {{lit?: Lit[], labels?: boolean, only?: number[], unlike?: Picture, label?: string}} [options] What differs from `unlike` is marked.
 */
export function board(position, { lit = [], labels = true, only, unlike, label = 'A position' } = {}) {
  if (!hasBoard()) return factList(position.facts, unlike?.facts);
  return cloth({ labels, only, label }, svg('g.lights', {}, lights(lit)),
    (only ?? allCells()).map((cell) => piece(position, cell, Boolean(unlike) && unlike?.cells[cell] !== position.cells[cell])));
}

export const symbolLegend = () => explorer.frame.kinds.length > 0 && h('p.legend', {}, explorer.frame.kinds.map((kind) => h('code', {}, kind)));

/**
 * A board the size of a letter, with some cells filled.
 * @param {number[]} cells
 */
export const cellsIcon = (cells) => h('span.icon', { 'aria-hidden': 'true' }, cloth({ labels: false, label: '' }, svg('path.filled', { d: cells.map(outline).join('') })));

const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Lists facts, a predicate to a line, and marks those that are new.
 * @param {string[]} [facts]
 * @param {string[]} [before]
 */
export function factList(facts = [], before = facts) {
  /** @type {Map<string, HTMLElement[]>} */
  const byName = new Map();
  const old = new Set(before), areTerms = facts.some((fact) => fact.includes('('));
  for (const fact of areTerms ? facts.toSorted(naturalOrder) : facts) {
    const name = areTerms ? fact.split('(')[0] : '';
    byName.set(name, [...byName.get(name) ?? [], h('li', { class: old.has(fact) ? '' : 'new' }, fact)]);
  }
  return h('div.state', {}, byName.size ? [...byName.values()].map((list) => h('ul.facts', {}, list)) : h('p.note', {}, 'No fact to show.'));
}

/** @param {number[]} faces */
export const dice = (faces) => h('p.dice', {}, faces.map((face) =>
  h('span', { role: 'img', 'aria-label': `A die shows ${face}` }, face >= 1 && face <= 6 ? String.fromCodePoint(0x267f + face) : face)));

/** @param {number} role */
export const pieceIcon = (role) => (role < explorer.sides.length ? h('i.disc', { style: { background: paint(role) } }) : h('i.die', {}, '⚄'));
