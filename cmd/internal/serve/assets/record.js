// The game's card: its numbered moves, its side lines, the earlier games, and reading and saving one.

import { pieceIcon } from 'report/board.js';
import { explorer } from 'report/data.js';
import { card, fill, h, keepingFocus, menu, reveal } from 'report/dom.js';
import { plural } from 'report/numbers.js';
import { ask, messageOf } from 'serve/api.js';
import { goTo, newGame, now, on } from 'serve/session.js';
import { game, sharedMoves, study } from 'serve/study.js';
import { review } from 'serve/verdicts.js';
import { lossText, moveNumbers } from 'serve/wording.js';

const moveList = h('ol.record'), sideLines = h('div.tools.lines'), earlier = h('div.earlier'), choice = h('div.choice');
const text = h('textarea', { rows: 2, 'aria-label': 'A game or a position', placeholder: 'Paste a game to review, or a position to play from', spellcheck: 'false' });
const refusal = h('p.alert', { role: 'alert', hidden: true });
const download = h('button', { name: 'download', onclick: save }, 'Save the transcript');

/** @type {HTMLElement[]} Where each move's loss is written. */
let losses = [];

export function recordCard() {
  on(['position'], () => keepingFocus(draw));
  on(['review'], drawLosses);
  const element = card('The game', null, sideLines, moveList, earlier, text, refusal, choice,
    h('div.tools', {}, h('button', { name: 'load', onclick: read }, 'Open it'), download));
  element.classList.add('history');
  return element;
}

function draw() {
  const moves = now.game?.moves ?? [], numbers = moveNumbers(moves);
  // A review stands before the move that it judges, and play stands after the move that was made.
  const past = now.mode === 'review' ? 0 : 1;
  losses = moves.map(() => h('span.mark'));
  fill(moveList, moves.map((move, ply) => h('li', {}, h('button', {
    'data-key': `ply ${ply}`, 'aria-current': ply + past === game().ply && 'step', onclick: () => goTo(ply + past),
  }, h('span.number', {}, numbers[ply] ? `${numbers[ply]}.` : ''), !explorer.frame.solo && pieceIcon(move.mover), h('span.move', {}, move.name), losses[ply]))));
  drawLosses();
  reveal(moveList, moveList.querySelector('[aria-current]'));
  drawSideLines(numbers);
  fill(earlier, study.games.length > 1 && menu('game', 'Games', study.games.map((g, i) => [i, titleOf(g, i)]), study.game, (i) => {
    study.game = Number(i);
    goTo(game().ply);
  }));
  download.disabled = moves.length === 0;
}

/** @type {(g: StudiedGame, index: number) => string} */
const titleOf = (g, index) => `${index + 1}. ${g.title || (g.position ? 'From a position' : 'Played here')} (${plural(g.lines[0].length, 'move')})`;

function drawLosses() {
  losses.forEach((element, ply) => {
    const verdict = review.verdicts[ply];
    fill(element, verdict?.mark && verdict.move.id === now.game?.moves[ply].id && `${verdict.mark} −${lossText(verdict.best, verdict.played)}`);
  });
}

/** @param {number[]} numbers The numbers of the moves of the line in sight. */
function drawSideLines(numbers) {
  const g = game();
  /** @param {number} index */
  const choose = (index) => {
    const parting = sharedMoves(g.lines[index], g.lines[g.line]);
    g.line = index;
    goTo(now.mode === 'review' ? parting : Infinity);
  };
  fill(sideLines, g.lines.length > 1 && g.lines.map((moves, index) => {
    const parting = Math.max(0, ...g.lines.slice(0, index).map((other) => sharedMoves(moves, other)));
    const name = index === 0 ? 'Main line' : `Side line ${index}, from move ${numbers[parting] || parting + 1}`;
    return h('button', { 'data-key': `line ${index}`, 'aria-pressed': String(index === g.line), onclick: () => index !== g.line && choose(index) }, name);
  }));
}

/** @param {ReadGame} read */
function open({ title, ...played }) {
  const isPosition = played.moves.length === 0;
  study.reviewed = 'all';
  now.mode = isPosition ? 'play' : 'review';
  if (isPosition && typeof study.side === 'number') study.side = 'all';
  newGame(played, title || (isPosition ? '' : 'Pasted'));
  location.hash = now.mode;
  scrollTo(0, 0);
}

async function read() {
  try {
    const { games, skipped } = await ask('read', { text: text.value });
    fill(refusal, `Left out: ${skipped.join('; ')}`).hidden = skipped.length === 0;
    /** @type {[number, string][]} */
    const options = games.map((g, i) => [i, `${i + 1}. ${g.title || plural(g.moves.length, 'move')}`]);
    fill(choice, games.length > 1 && menu('choice', `It holds ${games.length} games`, [[-1, 'Choose one…'], ...options], -1, (i) => i >= 0 && open(games[i])));
    if (games.length === 1) open(games[0]);
    else choice.querySelector('select')?.focus();
  } catch (error) {
    fill(refusal, messageOf(error)).hidden = false;
  }
}

function save() {
  h('a', { download: 'game.txt', href: `data:text/plain;charset=utf-8,${encodeURIComponent(`${now.game?.transcript}\n`)}` }).click();
}
