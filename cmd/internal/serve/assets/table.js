// The board, its legal moves, and the buttons under it.

import { board, boardText, centre, dice, factList, hasBoard, lights, paint, pieceIcon, sideName, symbolLegend } from 'report/board.js';
import { explorer } from 'report/data.js';
import { fill, h, isShortcut, reveal, svg } from 'report/dom.js';
import { percentage, sum } from 'report/numbers.js';
import { goTo, lineOf, makeMove, mayMove, modelToMove, now, on, pick, press, refresh, roles, showsScores, undo } from 'serve/session.js';
import { game, line } from 'serve/study.js';
import { scoreText, standing } from 'serve/wording.js';

const sides = h('div.sides'), status = h('p.status', { 'aria-live': 'polite' }), table = h('div.table');
const legal = h('div.legal', { role: 'group', 'aria-label': 'The legal moves', tabindex: -1 }); // it holds the focus while it is empty
const waiting = h('span'), hurry = h('button', { name: 'hurry', onclick: () => refresh({ hurry: true }) }, 'Stop searching');
const searchNotice = h('p.searching', { role: 'status', hidden: true }, waiting, hurry);

/** The cell whose piece the person means to move. */
let origin = -1;
/** @type {Picture | undefined} */
let drawn;

export function tableCard() {
  /** @type {(sign: string, label: string, ply: () => number) => Content} */
  const step = (sign, label, ply) => h('button', { 'aria-label': label, title: label, onclick: () => goTo(ply()) }, sign);
  on(['position'], drawPosition);
  on(['lines'], drawMoves);
  on(['activity'], drawSearchNotice);
  return h('section.card.game', {}, h('div.standing', {}, sides, status), table,
    h('div.tools.steps', {},
      step('«', 'To the start', () => 0), step('‹', 'One move back', () => game().ply - 1),
      step('›', 'One move on', () => game().ply + 1), step('»', 'To the end', () => Infinity),
      h('button.in-play', { name: 'undo', onclick: undo }, 'Undo'), searchNotice),
    legal);
}

let noticeTimer = 0;

/** A search that takes over a second says so, and can be cut short. */
function drawSearchNotice() {
  const seconds = now.searchingSince ? Math.floor((performance.now() - now.searchingSince) / 1000) : 0;
  searchNotice.hidden = seconds === 0;
  fill(waiting, `${modelToMove() ? 'Thinking' : 'Scoring the moves'}, ${seconds} s`);
  fill(hurry, modelToMove() ? 'Move now' : 'Stop');
  clearTimeout(noticeTimer);
  if (now.searchingSince) noticeTimer = setTimeout(drawSearchNotice, 1000);
}

function drawPosition() {
  if (!now.game) return;
  const { position, moves, turn, legal: choices } = now.game, before = drawn ?? position;
  [drawn, origin] = [position, -1];
  const counted = hasBoard() && Object.keys(position.symbols ?? {}).length === 0;
  fill(sides, !explorer.frame.solo && roles().map((role) => h('span', { class: role === turn && choices.length ? 'to-move' : '' },
    pieceIcon(role), ` ${sideName(role)} `, counted && h('b', {}, position.cells.split(String(role)).length - 1))));
  fill(status, standing());
  const picture = board(position, { label: 'The board', unlike: before }), last = moves.slice(0, game().ply).findLast((move) => move.to >= 0);
  if (hasBoard()) {
    picture.setAttribute('role', 'group');
    if (last) picture.append(lastMoveMark(last, position));
    picture.append(svg('g.targets'));
  }
  fill(table, position.dice && dice(position.dice), picture, symbolLegend(), hasBoard() && position.facts && factList(position.facts, before.facts));
  drawMoves();
}

/** @type {(move: Move, position: Picture) => SVGElement} */
function lastMoveMark({ to, mover }, position) {
  const { x, y } = centre(to), aside = position.symbols?.[to] ? 0.38 : 0;
  return svg('circle.last', { fill: explorer.frame.colours[mover] === 'red' && !aside ? '#fff' : '#f0533f', cx: x + aside, cy: y - aside, r: 0.08 });
}

/** @param {Lit[]} groups */
export function lightBoard(groups) {
  const layer = table.querySelector('.lights');
  if (layer) fill(layer, lights(groups));
}

/** @param {Move} move */
const scoredLine = (move) => (showsScores() ? lineOf(move) : undefined);

/** @param {Move} move */
function classesOf(move) {
  const scored = scoredLine(move), best = now.lines?.[0];
  const isTop = scored && best && scored.score === best.score && (!best.exact || scored.exact);
  const isChosen = scored ? scored === now.chosen : move.id === now.picked;
  return [isTop && 'top', isChosen && 'chosen', now.mode === 'review' && line()[game().ply] === move.id && 'played'].filter(Boolean).join(' ');
}

/** @param {Move} move */
function labelOf(move) {
  const scored = scoredLine(move);
  return move.name + (scored ? `, score ${scoreText(scored)}` : '') + (classesOf(move).includes('played') ? ', played' : '');
}

/** Draws the legal moves, on the board and as a list, with their scores once there are some. */
function drawMoves() {
  const unranked = mayMove() ? now.game?.legal ?? [] : [], lines = showsScores() ? now.lines : null;
  const moves = lines ? lines.flatMap((l) => unranked.find((move) => move.id === l.moves[0]) ?? []) : unranked;
  const layer = table.querySelector('.targets');
  if (layer) fill(layer, targets(moves));
  const stop = moves.find((move) => move.id === now.picked) ?? moves[0], held = legal.contains(document.activeElement);
  const lots = sum(moves.map((move) => move.weight ?? 0));
  const buttons = moves.map((move) => {
    const scored = scoredLine(move);
    return h('button', {
      class: classesOf(move), 'data-move': move.name, 'aria-label': labelOf(move), tabindex: move === stop ? 0 : -1,
      onclick: () => press(move), onkeydown: (event) => onMoveKey(event, moves, move),
    }, move.name, scored ? h('b', {}, scoreText(scored)) : move.weight && h('b', {}, percentage(move.weight / lots)));
  });
  const { scrollTop } = legal;
  fill(legal, buttons).scrollTop = now.picked === null ? 0 : scrollTop;
  if (now.picked !== null) reveal(legal, buttons[moves.indexOf(stop)]);
  if (held) (buttons[moves.indexOf(stop)] ?? legal).focus({ preventScroll: true });
}

/**
 * A cell offers the best of the moves that land on it, from the chosen piece if there is one.
 * @param {Move[]} moves
 */
function targets(moves) {
  /** @type {Map<number, Move>} */
  const offered = new Map();
  // Where pieces move, a board with every move on it cannot be read, so it waits for a piece to be chosen.
  const shown = moves.filter((move) => move.to >= 0 && (origin >= 0 ? move.from === origin : move.from < 0 || classesOf(move) !== '' && (move === moves[0] || classesOf(move) !== 'top')));
  for (const move of shown) {
    if (!offered.has(move.to) || move.id === now.picked) offered.set(move.to, move);
  }
  /** @type {(cell: number, attributes: Attributes, ...content: Content[]) => Content} */
  const target = (cell, attributes, ...content) => svg('g.target', {
    transform: `translate(${centre(cell).x} ${centre(cell).y})`, role: 'button', 'aria-hidden': 'true', ...attributes,
  }, svg('rect', { x: -0.5, y: -0.5, width: 1, height: 1 }), content);
  /** @param {number} cell */
  const lift = (cell) => target(cell, {
    'data-origin': cell,
    onclick() {
      origin = origin === cell ? -1 : cell;
      drawMoves();
    },
  }, cell === origin && svg('circle.lifted', { r: 0.44 }));
  /** @param {Move} move */
  const way = ({ from, to, mover }) => from >= 0 && svg('line.way', { stroke: paint(mover), x1: centre(from).x, y1: centre(from).y, x2: centre(to).x, y2: centre(to).y });
  /** @param {Move} move */
  const offer = (move) => {
    const scored = scoredLine(move), text = scored ? scoreText(scored) : '';
    const occupied = drawn?.symbols?.[move.to] !== undefined || drawn?.cells[move.to] !== '.'; // what stands there stays in sight
    return target(move.to, { class: classesOf(move), 'data-move': move.name, onclick: () => press(move) }, svg('title', {}, labelOf(move)),
      svg('g', { transform: occupied && 'translate(0.27 0.27) scale(0.62)' },
        svg('circle', { r: scored ? 0.36 : 0.14 }), scored && boardText('score', 0, 0, text.length > 4 ? 0.22 : 0.27, text)));
  };
  return [
    [...offered.values()].filter((move) => classesOf(move) !== '').map(way),
    [...new Set(moves.map((move) => move.from))].filter((cell) => cell >= 0 && !offered.has(cell)).map(lift),
    [...offered.values()].map(offer),
  ];
}

/**
 * Arrows go along the list and explain each move; Enter plays it.
 * @type {(event: KeyboardEvent, moves: Move[], move: Move) => void}
 */
function onMoveKey(event, moves, move) {
  const by = ['ArrowLeft', 'ArrowUp'].includes(event.key) ? -1 : Number(['ArrowRight', 'ArrowDown'].includes(event.key));
  if (!isShortcut(event) || !by && event.key !== 'Enter') return;
  event.preventDefault();
  if (by) pick(moves[(moves.indexOf(move) + by + moves.length) % moves.length]);
  else makeMove(move.id);
}
