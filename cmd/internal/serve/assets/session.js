// The position in sight, and what happens next. The cards listen to it, and call its actions.

import { explorer } from 'report/data.js';
import { ask, askLines, messageOf, pause } from 'serve/api.js';
import { addGame, advance, atEnd, game, keep, line, played, study } from 'serve/study.js';

/** The turn of a position in which the move is drawn by lot. */
export const chance = 2;

export const now = {
  /** @type {Mode} */
  mode: 'play',
  /** @type {GameReply | null} The server's account of the position that is drawn. */
  game: null,
  /** Whether that is the position which the study is at. */
  current: false,
  /** @type {Line[] | null} Every legal move, the best first. */
  lines: null,
  /** @type {Line | null} The line that is explained. */
  chosen: null,
  /** @type {Contrast | null} */
  contrast: null,
  /** @type {number | null} The move that has been pressed once. */
  picked: null,
  /** Whether play goes on from here, although the line has later moves. */
  live: false,
  /** Whether a review should go to the worst move once it has found it. */
  seeksWorst: false,
  /** Whether the scores in sight come from a search that was cut short. */
  hurried: false,
  busy: true,
  /** When the search that is running began. */
  searchingSince: 0,
  error: '',
};

/** @typedef {'study' | 'scales' | 'position' | 'lines' | 'reasons' | 'activity' | 'review'} Topic */

const events = new EventTarget();

/** @type {(topics: Topic[], listener: () => void) => void} */
export function on(topics, listener) {
  for (const topic of topics) events.addEventListener(topic, listener);
}

/** @param {Topic} topic */
export const announce = (topic) => events.dispatchEvent(new Event(topic));

export const showsScores = () => study.advice || now.mode === 'review';

const playGoesOn = () => now.mode === 'play' && (atEnd() || now.live);

export const modelToMove = () => playGoesOn() && study.side !== 'all' && now.game !== null && now.game.turn !== study.side && now.game.turn !== chance;

/** @type {(ply?: number) => Requests['lines'][0]} */
export const linesRequest = (ply) => ({ ...played(ply), ...study.limits[now.mode], scales: study.scales });

/** @type {(move: Move) => Line | undefined} */
export const lineOf = (move) => now.lines?.find((l) => l.moves[0] === move.id);

let running = new AbortController();

/**
 * Runs a task in place of the one before it, which stops at its next request.
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
async function work(task) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  Object.assign(now, { busy: true, searchingSince: 0, error: '' });
  announce('activity');
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) now.error = messageOf(error);
  }
  if (signal.aborted) return;
  Object.assign(now, { busy: false, searchingSince: 0 });
  announce('activity');
}

/** @param {Move[]} outcomes */
function drawByLot(outcomes) {
  let left = Math.random() * outcomes.reduce((total, move) => total + (move.weight ?? 1), 0);
  for (const move of outcomes) {
    left -= move.weight ?? 1;
    if (left < 0) return move;
  }
  return outcomes[0];
}

/** Long enough for a person to see a move that nobody at the page made. */
const watchMilliseconds = 450;

/**
 * Brings the page up to date, and makes the model's moves, chance's, and anyone's forced pass.
 * @param {{hurry?: boolean}} [options] In a hurry, the model's next move looks only one move ahead.
 */
export function refresh({ hurry = false } = {}) {
  now.current = false;
  keep();
  announce('study');
  return work(async (signal) => {
    for (let hurried = hurry; ; hurried = false) {
      const reply = await ask('game', { ...played(Infinity), ply: game().ply }, signal), { legal, turn } = reply;
      Object.assign(now, { game: reply, current: true, lines: null, chosen: null, contrast: null, hurried });
      announce('position');
      let next = legal[0]?.id;
      if (legal.length === 0 || turn === chance && !playGoesOn()) return void announce('reasons');
      if (turn === chance || legal[0].pass && playGoesOn()) {
        await pause(watchMilliseconds, signal);
        next = drawByLot(legal).id;
      } else {
        now.searchingSince = performance.now();
        announce('activity');
        const lines = await askLines({ ...linesRequest(), ...(hurried && { depth: 1, exact: 0 }) }, signal);
        now.searchingSince = 0;
        if (!modelToMove()) {
          const wanted = now.picked ?? (now.mode === 'review' ? line()[game().ply] : null);
          now.lines = lines;
          return explain(lines.find((l) => l.moves[0] === wanted) ?? lines[0], signal);
        }
        if (study.side === 'none') await pause(watchMilliseconds, signal);
        next = lines[0].moves[0];
      }
      advance(next);
      now.current = false;
      keep();
    }
  });
}

/**
 * The first move that is clearly worse than the best. One that is nearly as good differs only in ways that cancel.
 * @param {Line[]} lines
 */
function instructiveRival([best, ...others]) {
  const usualGap = best.score - others[Math.floor(others.length / 2)]?.score;
  return others.find(({ score }) => score < best.score && 2 * (best.score - score) >= usualGap) ?? others[0];
}

/**
 * Compares a line with the best one, or the best with a worse one.
 * @type {(chosen: Line, signal: AbortSignal) => Promise<void>}
 */
async function explain(chosen, signal) {
  const all = now.lines ?? [], rival = chosen === all[0] ? instructiveRival(all) : all[0];
  Object.assign(now, { chosen, contrast: null });
  announce('lines');
  if (rival && showsScores()) {
    // No feature counts in a finished game, so two lines that both finish it are compared after one move.
    const lines = [chosen, rival], plies = chosen.over && rival.over ? 1 : Infinity;
    const reply = await ask('contrast', {
      ...played(), scales: study.scales, lines: lines.map((l) => l.moves), plies: plies === 1 ? 1 : 0,
      gap: chosen.score - rival.score, you: now.game?.turn === (now.mode === 'play' ? study.side : study.reviewed),
    }, signal);
    now.contrast = { ...reply, lines, plies };
  }
  announce('reasons');
}

export const mayMove = () => now.current && !modelToMove() && !(playGoesOn() && now.game?.turn === chance);

/** @param {number} move */
export function makeMove(move) {
  if (!mayMove()) return;
  advance(move);
  Object.assign(now, { picked: null, live: true, seeksWorst: false });
  refresh();
}

/**
 * Marks a move, and explains it now or once it has a score.
 * @param {Move} move
 */
export function pick(move) {
  const found = lineOf(move);
  now.picked = move.id;
  if (found) work((signal) => explain(found, signal));
  else announce('lines');
}

/**
 * The first press on a move explains it, and the second plays it.
 * @param {Move} move
 */
export function press(move) {
  if (!mayMove()) return;
  if (!showsScores() || now.picked === move.id || move.mover === chance) makeMove(move.id);
  else pick(move);
}

/** @param {number} ply */
export function goTo(ply) {
  game().ply = Math.max(0, Math.min(line().length, ply));
  Object.assign(now, { picked: null, live: false, seeksWorst: false });
  refresh();
}

/** @type {(given: Played, title?: string, ply?: number) => void} */
export function newGame(given, title = '', ply = 0) {
  addGame(given, title);
  goTo(ply);
}

/** Goes back to before the person's last move. The moves that followed it stay in the record. */
export function undo() {
  const ply = now.game?.moves.findLastIndex((move, at) =>
    at < game().ply && !move.pass && move.mover !== chance && (typeof study.side !== 'number' || move.mover === study.side)) ?? -1;
  if (ply >= 0) goTo(ply);
}

/** @param {number} problem */
export function evenOpening(problem) {
  return work(async (signal) => {
    const opening = await ask('opening', { problem, position: '', seed: Math.floor(Math.random() * 2 ** 32) }, signal);
    newGame(opening, 'A random even opening', Infinity);
  });
}

/** @param {Scales} scales */
export function retune(scales) {
  study.scales = scales;
  announce('scales');
  refresh();
}

/** The roles that people can play, the first to move first. */
export const roles = () => (explorer.frame.solo ? [explorer.frame.first] : [explorer.frame.first, 1 - explorer.frame.first]);
