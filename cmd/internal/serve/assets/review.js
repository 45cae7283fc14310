// The review's card: a graph of the game, and its worst moves.

import { paint, pieceIcon, sideName } from 'report/board.js';
import { explorer } from 'report/data.js';
import { fill, h, keepingFocus, menu, svg } from 'report/dom.js';
import { largest, minus, plural, smallest, sum } from 'report/numbers.js';
import { goTo, now, on, roles } from 'serve/session.js';
import { game, keep, settings, study } from 'serve/study.js';
import { followTheLine, review } from 'serve/verdicts.js';
import { lossText, moveNumbers, outright, scorePlaces } from 'serve/wording.js';

const mostListed = 6;
const box = { width: 640, height: 150, left: 34, right: 8, top: 8, bottom: 18 };

const graph = h('div.graph', { onpointerdown: pointAt });
const summary = h('p.note.summary', { role: 'status' }), whose = h('span'), worst = h('ol.worst');
const root = h('section.card.review', {}, h('div.standing', {}, h('h2', {}, 'How the game went'), whose), graph, summary, worst);

export function reviewCard() {
  followTheLine();
  on(['review', 'position'], draw);
  on(['review'], () => {
    if (now.seeksWorst && now.mode === 'review' && review.left === 0) goTo(worstFirst()[0]?.ply ?? Infinity);
  });
  new ResizeObserver(() => {
    box.width = Math.max(280, graph.clientWidth);
    draw();
  }).observe(graph);
  return root;
}

const moves = () => now.game?.moves ?? [];

/** @param {number} ply */
const px = (ply) => box.left + (box.width - box.left - box.right) * ply / Math.max(1, moves().length);

/** @param {PointerEvent} event */
function pointAt(event) {
  const x = event.clientX - graph.getBoundingClientRect().left, nearness = 8;
  const near = mistakes().filter(({ ply }) => Math.abs(px(ply + 1) - x) < nearness).sort((a, b) => Math.abs(px(a.ply + 1) - x) - Math.abs(px(b.ply + 1) - x));
  goTo(near[0]?.ply ?? Math.round((x - px(0)) / (px(1) - px(0))) - 1);
}

const verdicts = () => review.verdicts.flatMap((v) => v ?? []).filter((v) => moves()[v.ply]?.id === v.move.id);
const mistakes = () => verdicts().filter((v) => v.mark && (study.reviewed === 'all' || v.move.mover === study.reviewed));
const worstFirst = () => mistakes().sort((a, b) => b.loss - a.loss);

function draw() {
  if (now.mode !== 'review') return;
  root.setAttribute('aria-busy', String(review.left > 0));
  keepingFocus(() => {
    fill(graph, verdicts().length > 0 && plot());
    fill(summary, describe());
    fill(whose, !explorer.frame.solo && menu('reviewed', 'Mistakes of', [['all', 'both sides'], ...sideOptions()], study.reviewed, (side) => {
      study.reviewed = side;
      keep();
      draw();
    }));
    fill(worst, review.left === 0 && worstFirst().slice(0, mostListed).map(worstMove));
  });
}

/** @returns {[Study['reviewed'], string][]} */
const sideOptions = () => roles().map((role) => [role, sideName(role)]);

function describe() {
  if (moves().length === 0) return 'There is no move to review yet. Play a game, or paste one under “The game”.';
  if (review.left > 0) return `Judging the moves: ${review.left} to go…`;
  return roles().map((role) => {
    const own = verdicts().filter((v) => v.move.mover === role), marked = own.filter((v) => v.mark).length;
    const who = explorer.frame.solo ? 'The solution has' : `${sideName(role)} made`;
    return `${who} ${marked ? plural(marked, 'mistake') : 'no mistake'}, and lost ${(sum(own.map((v) => v.loss)) / Math.max(1, own.length)).toFixed(scorePlaces())} a move. `;
  });
}

/** @param {Verdict} verdict */
function worstMove({ ply, move, played, best, mark }) {
  let cost = `loses ${lossText(best, played)}`;
  if (!settings.solver && outright(played) < 0) cost = 'loses the game';
  else if (!settings.solver && outright(best) > 0) cost = 'misses a win';
  return h('li', {}, h('button', { 'data-key': `worst ${ply}`, 'aria-current': ply === game().ply && 'step', onclick: () => goTo(ply) },
    !explorer.frame.solo && pieceIcon(move.mover), h('b', {}, ` ${moveNumbers(moves())[ply]}. ${move.name}`), h('b.mark', {}, mark), ` ${cost}`,
    h('span.note', {}, ` ${best.names[0]} was best`)));
}

/**
 * Puts a point where the curve crosses zero, so that each side's area ends there.
 * @type {(point: number[], index: number, points: number[][]) => number[][]}
 */
function withCrossing([ply, score], index, points) {
  const [lastPly, last] = points[Math.max(0, index - 1)];
  return last * score < 0 ? [[lastPly + (ply - lastPly) * last / (last - score), 0], [ply, score]] : [[ply, score]];
}

/** The score after each move, for the side that moves first. */
function plot() {
  const { first, solo } = explorer.frame, all = verdicts(), numbers = moveNumbers(moves());
  /** @type {(verdict: Verdict, line: Line) => number} */
  const forFirst = ({ move }, { score }) => (move.mover === first ? score : -score);
  const points = [[all[0].ply, forFirst(all[0], all[0].best)], ...all.map((v) => [v.ply + 1, forFirst(v, v.played)])], scores = points.map(([, score]) => score);
  const reach = Math.min(settings.stakes, Math.max(2 * settings.mistake, largest(scores.map(Math.abs))));
  const [low, high] = solo ? [smallest(scores) - 1, largest(scores) + 1] : [-reach, reach], base = solo ? low : 0;
  /** @param {number} score */
  const py = (score) => box.top + (box.height - box.top - box.bottom) * (high - Math.max(low, Math.min(high, score))) / (high - low);
  /** @type {(clamp: (score: number) => number) => string} */
  const curve = (clamp) => points.flatMap(withCrossing).map(([ply, score]) => `${px(ply)},${py(clamp(score))}`).join(' ');
  /** @type {(colour: string, clamp: (score: number) => number) => Content} */
  const area = (colour, clamp) => svg('polygon.lead', { fill: colour, points: `${px(points[0][0])},${py(base)} ${curve(clamp)} ${px(points[points.length - 1][0])},${py(base)}` });
  const every = largest(numbers) > 120 ? 50 : largest(numbers) > 25 ? 10 : 5, next = Math.min(game().ply + 1, moves().length);
  return svg('svg', { width: box.width, height: box.height, role: 'img', 'aria-label': 'The score after each move' },
    svg('rect.ground', { x: px(0), y: py(high), width: px(moves().length) - px(0), height: py(low) - py(high), rx: 4 }),
    area(solo ? 'var(--blue)' : paint(first), (score) => Math.max(base, score)), !solo && area(paint(1 - first), (score) => Math.min(0, score)),
    svg('polyline', { points: curve((score) => score) }),
    [high, base, low].map((score) => svg('text', { x: box.left - 5, y: py(score) + 4, 'text-anchor': 'end' }, minus((solo ? score : Math.abs(score)).toFixed(scorePlaces() - 1)))),
    !solo && roles().map((role, i) => svg('text.side', { x: px(0) + 6, y: i ? py(low) - 6 : py(high) + 14 }, `${sideName(role)} leads`)),
    numbers.map((number, ply) => number > 0 && number % every === 0 && svg('text', { x: px(ply + 1), y: box.height - 3, 'text-anchor': 'middle' }, number)),
    svg('line.cursor', { x1: px(next), x2: px(next), y1: py(high), y2: py(low) }),
    mistakes().map((v) => svg('circle', { cx: px(v.ply + 1), cy: py(forFirst(v, v.played)), r: v.mark === '??' ? 5.5 : 3.5 },
      svg('title', {}, `${numbers[v.ply]}. ${v.move.name}${v.mark}`))));
}
