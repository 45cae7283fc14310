// Scores, moves and the state of the game, in words.

import { sideName } from 'report/board.js';
import { explorer } from 'report/data.js';
import { figure, signed } from 'report/numbers.js';
import { chance, modelToMove, now } from 'serve/session.js';
import { game, settings, study } from 'serve/study.js';

/** Where a whole game is worth a point or two, scores get another digit. */
export const scorePlaces = () => (settings.stakes < 5 ? 2 : 1);

/**
 * 1 for a line that wins outright, -1 for one that loses outright, and otherwise 0.
 * @param {Line} line
 */
export const outright = ({ score, exact }) => (exact && !explorer.frame.solo && Math.abs(score) >= settings.stakes ? Math.sign(score) : 0);

/** @param {Line} line */
export function scoreText(line) {
  if (outright(line) !== 0 && !settings.solver) return line.score > 0 ? 'win' : 'loss';
  return signed(line.score, line.exact && Number.isInteger(line.score) ? 0 : scorePlaces());
}

/**
 * What one line gives away against another.
 * @type {(best: Line, other: Line) => string}
 */
export function lossText(best, other) {
  const loss = best.score - other.score;
  if (best.exact && other.exact && Number.isInteger(loss)) return String(loss);
  return loss < 10 ** -scorePlaces() ? figure(loss, 1) : loss.toFixed(scorePlaces());
}

/**
 * Numbers a game's moves as players do, without passes and chance's moves, which get 0.
 * @param {Move[]} moves
 */
export function moveNumbers(moves) {
  let count = 0;
  return moves.map((move) => (move.pass || move.mover === chance ? 0 : ++count));
}

/** @param {Move} move */
function deed({ mover, name, pass }) {
  const who = now.mode === 'play' && mover === study.side ? 'You' : sideName(mover);
  if (mover === chance) return `Chance gave ${name}.`;
  return pass ? `${who} had no move, and passed.` : `${who} played ${name}.`;
}

/** The last move, with any pass or throw that came just before it or after it. */
function latest() {
  const before = now.game?.moves.slice(0, game().ply) ?? [];
  const isChoice = moveNumbers(before).map(Boolean), last = isChoice.lastIndexOf(true);
  return before.slice(Math.max(0, before[last - 1]?.pass ? last - 1 : last)).slice(-3).map(deed).join(' ');
}

export function standing() {
  if (!now.game) return '';
  const { position, legal, payoff, turn } = now.game;
  if (legal.length === 0) {
    if (explorer.frame.solo) return `It is over, with a payoff of ${figure(payoff, 6)}.`;
    if (payoff === 0) return 'The game is drawn.';
    const margin = Math.abs(payoff) < settings.stakes || settings.solver ? ` by ${figure(Math.abs(payoff), 6)}` : '';
    return `${sideName(payoff > 0 ? position.mover : 1 - position.mover)} wins${margin}.`;
  }
  const yours = now.mode === 'play' && (turn === study.side || explorer.frame.solo);
  let next = yours ? 'Your move.' : `${sideName(turn)} to move.`;
  if (turn === chance) next = 'Chance moves next.';
  else if (legal[0].pass) next = yours ? 'You have no move, and must pass.' : `${sideName(turn)} has no move, and must pass.`;
  else if (modelToMove()) next = 'Zenith is thinking…';
  return `${explorer.frame.solo ? `Move ${game().ply + 1}.` : latest()} ${next}`.trim();
}
