// Why one move is better than another.

import { board, factList, hasBoard, markTint, sideName, tint } from 'report/board.js';
import { explorer } from 'report/data.js';
import { fill, h, keepingFocus } from 'report/dom.js';
import { featureLink, knownName, pill, sentence } from 'report/features.js';
import { figure, largest, plural, signed, sum } from 'report/numbers.js';
import { chance, makeMove, now, on, showsScores } from 'serve/session.js';
import { story } from 'serve/story.js';
import { game, line, settings, study } from 'serve/study.js';
import { lightBoard } from 'serve/table.js';
import { dial, gist } from 'serve/weights.js';
import { lossText, moveNumbers, outright, scorePlaces, scoreText, standing } from 'serve/wording.js';

const shownParts = 7;

const root = h('section.card.reasons'), details = h('details'), ends = h('div.ends');

/** The feature that the person chose in this position. It stays in sight even when it is switched off. */
let pinned = { id: '', position: '' };
let allParts = false;

const positionKey = () => `${study.game} ${line().slice(0, game().ply)}`;

export function reasonsCard() {
  on(['position'], () => root.classList.add('waiting'));
  on(['reasons'], draw);
  return root;
}

function draw() {
  root.classList.remove('waiting');
  lightBoard([]);
  keepingFocus(() => fill(root, content()));
}

/** @returns {Content} */
function content() {
  const { chosen, contrast } = now;
  if (now.game?.legal.length === 0) {
    const reviewOwn = () => {
      study.reviewed = typeof study.side === 'number' ? study.side : 'all';
      now.seeksWorst = true;
    };
    return h('div.verdict', {}, h('h2', {}, standing()), now.mode === 'play' && h('a.button.primary', { href: '#review', onclick: reviewOwn }, 'Review this game'));
  }
  if (!chosen) return [h('h2', {}, standing()), now.game?.turn === chance && h('p.note', {}, 'Step on to see what came, or press an outcome to try it.')];
  if (!showsScores()) return [h('h2', {}, 'You are on your own'), h('p.note', {}, 'Tick “Show scores” to see what the model thinks of each move.')];
  const heading = h('div.verdict', {}, h('h2', {}, contrast ? verdict(contrast.lines) : `${nameOf(chosen)} is the only move`),
    h('button.primary', { 'data-key': 'make', onclick: () => makeMove(chosen.moves[0]) }, `Play ${chosen.names[0]}`));
  if (!contrast) return heading;
  const id = pinned.position === positionKey() ? pinned.id : contrast.parts[0]?.id;
  const parts = account(contrast);
  spotlight(contrast, id, false);
  fill(details, h('summary', { 'data-key': 'details' }, 'Every feature’s part, at the ends of the lines'), ends, parts,
    contrast.parts.length === 0 && h('p.note', {}, 'No feature tells these two positions apart.'));
  const caution = now.hurried && h('p.note', {}, 'The search was stopped, so these scores look only one move ahead.');
  return [heading, caution, story(contrast, now.mode === 'review' || now.picked === chosen.moves[0]), details];
}

/**
 * In a review, the move that was played has its number.
 * @param {Line} l
 */
function nameOf(l) {
  const { ply } = game(), number = moveNumbers(now.game?.moves ?? [])[ply];
  return now.mode === 'review' && line()[ply] === l.moves[0] && number ? `${number}. ${l.names[0]}` : l.names[0];
}

/** @param {Line[]} lines The line that is explained, and its rival. */
function verdict([own, rival]) {
  const name = nameOf(own), other = rival.names[0], isBest = own === now.lines?.[0];
  const [ownEnd, rivalEnd] = settings.solver ? [0, 0] : [outright(own), outright(rival)];
  if (ownEnd > 0) return isBest || rival.moves.length === own.moves.length ? `${name} wins` : `${name} wins, but ${other} wins sooner`;
  if (ownEnd < 0) return rivalEnd < 0 ? `${name} loses, as every move does` : `${name} loses the game; ${other} is best`;
  if (rivalEnd > 0) return `${name} misses a win with ${other}`;
  if (rivalEnd < 0) return `${name} ${now.lines?.filter((l) => outright(l) >= 0).length === 1 ? 'is the only move that does not lose' : `is best; ${other} loses`}`;
  if (own.score === rival.score) return `${name} is as good as ${other}`;
  return isBest ? `${name} is best; ${other}, for one, is ${lossText(own, rival)} behind` : `${name} is ${lossText(rival, own)} behind the best, ${other}`;
}

/** @param {Contrast} contrast */
function account(contrast) {
  const { parts, offset, result, lines } = contrast, gap = lines[0].score - lines[1].score;
  const beyond = gap - sum(parts.map((p) => p.adds)) - offset - result;
  const listed = allParts ? parts : parts.slice(0, shownParts), rest = parts.slice(listed.length), restAdds = sum(rest.map((p) => p.adds));
  const most = largest([...listed.map((p) => p.adds), restAdds, offset, result, beyond].map(Math.abs)) || 1;
  /** @param {number} adds */
  const amount = (adds) => [
    h('span.lean', {}, h('i', { class: adds < 0 ? 'bad' : 'good', style: { width: `${50 * Math.abs(adds) / most}%` } })),
    h('b.adds', { 'data-adds': adds }, signed(adds, scorePlaces() + 1))];
  /** @param {Part} part */
  const featureRow = ({ id, adds }) => {
    const f = explorer.byId.get(id), show = () => now.contrast === contrast && spotlight(contrast, id, true);
    return f && h('li', {}, h('button.part', {
      'data-key': `part ${id}`, 'data-id': id, onfocus: show, onpointermove: (event) => event.pointerType === 'mouse' && ends.dataset.id !== id && show(),
      onclick() {
        pinned = { id, position: positionKey() };
        show();
      },
    }, pill(f), gist(f), amount(adds)));
  };
  const toggle = () => {
    allParts = !allParts;
    draw();
  };
  /** @type {(words: string, adds: number) => Content} */
  const plainRow = (words, adds) => Math.abs(adds) > 1e-6 && h('li', {}, h('div.part', {}, h('span.words', {}, words), amount(adds)));
  return fill(partList, listed.map(featureRow),
    parts.length > shownParts && h('li', {}, h('button.part', { 'data-key': 'rest', onclick: toggle },
      h('span.words.link', {}, rest.length ? plural(rest.length, 'more feature') : 'Show fewer'), rest.length > 0 && amount(restAdds))),
    plainRow(`The offset, for ${explorer.frame.solo ? '' : 'whose move it is and '}the phase`, offset), plainRow('The result of the game', result),
    plainRow(contrast.plies === 1 ? 'What playing on to the end shows' : 'What the search sees beyond these positions', beyond),
    h('li.total', {}, h('div.part', {}, h('span.words', {}, `${lines[0].names[0]} less ${lines[1].names[0]}`), h('b.adds', {}, signed(gap, scorePlaces() + 1)))));
}

const partList = h('ul.account');

/**
 * Shows where two lines end, and lights the cells that a feature counts at one end only, or else all its cells.
 * @type {(contrast: Contrast, id: string | undefined, onTheBoard: boolean) => void}
 */
function spotlight({ ends: pictures, lines, plies, parts }, id, onTheBoard) {
  const f = id ? explorer.byId.get(id) : undefined, part = parts.find((p) => p.id === id), role = now.game?.position.mover ?? 0;
  const sides = !part ? [] : f?.table || explorer.frame.solo ? [{ colour: markTint(), who: f?.table ? 'this copy adds' : `${id} is`, pair: part.own }]
    : [{ colour: tint(role), who: sideName(role), pair: part.own }, { colour: tint(1 - role), who: sideName(1 - role), pair: part.other }];
  const only = [0, 1].map((i) => sides.map(({ colour, pair }) => ({ colour, cells: (pair[i].cells ?? []).filter((cell) => !pair[1 - i].cells?.includes(cell)) })));
  const differ = only.flat().some(({ cells }) => cells.length > 0);
  const lit = differ ? only : [0, 1].map((i) => sides.map(({ colour, pair }) => ({ colour, cells: pair[i].cells })));
  if (onTheBoard) lightBoard(differ ? lit.flat() : lit[0]);
  for (const row of partList.querySelectorAll('[data-id]')) row.setAttribute('aria-pressed', String(row.getAttribute('data-id') === id));
  /** @param {number} i */
  const values = (i) => sides.map(({ colour, who, pair }) =>
    h('span', {}, hasBoard() && h('i', { style: { background: colour } }), `${who} ${f?.table ? signed(pair[i].value, 2) : figure(pair[i].value, 4)}`));
  const pin = () => {
    pinned = { id: id ?? '', position: positionKey() };
  };
  ends.dataset.id = id;
  fill(ends,
    lines.map((l, i) => h('figure', {},
      h('figcaption', { title: l.names.join(' ') }, h('b', {}, scoreText(l)), ' after ', h('b', {}, l.names[0]), ` ${l.names.slice(1, plies).join(' ')}`),
      hasBoard() ? board(pictures[i], { labels: false, lit: lit[i], label: `Where the line of ${l.names[0]} ends` })
        : factList(pictures[i].facts?.filter((fact) => !pictures[1 - i].facts?.includes(fact))),
      h('p.legend', {}, l.over && plies > 1 ? 'It is over, so the result replaces the features.' : values(i)))),
    f && h('div.subject', {}, h('p', {}, featureLink(f.id), ' ', knownName(f)), h('p.meaning', {}, sentence(f)), dial(f, 'here', pin)));
}
