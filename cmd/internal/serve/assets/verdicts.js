// Judging every move of the line in sight, one search at a time.

import { askLines, knownLines } from 'serve/api.js';
import { announce, chance, linesRequest, now, on } from 'serve/session.js';
import { line, settings } from 'serve/study.js';

export const review = {
  /** @type {(Verdict | undefined)[]} By ply. A pass and a move of chance have none. */
  verdicts: [],
  /** The moves that are still to be judged. */
  left: 0,
};

let subject = '';
let running = new AbortController();

/** @type {(ply: number, move: Move, lines: Line[]) => Verdict} */
function judge(ply, move, lines) {
  const [best] = lines, played = lines.find((l) => l.moves[0] === move.id) ?? best, loss = Math.max(0, best.score - played.score);
  const certain = best.exact && played.exact, turnsTheGame = Math.sign(best.score) !== Math.sign(played.score);
  /** @type {Verdict['mark']} */
  let mark = '';
  if (loss >= settings.mistake || certain && loss > 0) mark = loss >= 3 * settings.mistake || certain && turnsTheGame ? '??' : '?';
  return { ply, move, played, best, loss, mark };
}

/** @type {(moves: Move[], signal: AbortSignal) => Promise<void>} */
async function judgeAll(moves, signal) {
  const choices = moves.map((move, ply) => ({ move, ply, request: linesRequest(ply) })).filter(({ move }) => !move.pass && move.mover !== chance);
  review.verdicts = [];
  for (const { move, ply, request } of choices) {
    const known = knownLines(request);
    if (known) review.verdicts[ply] = judge(ply, move, known);
  }
  const unknown = choices.filter(({ ply }) => !review.verdicts[ply]);
  review.left = unknown.length;
  announce('review');
  for (const { move, ply, request } of unknown) {
    review.verdicts[ply] = judge(ply, move, await askLines(request, signal));
    review.left--;
    announce('review');
  }
}

export function followTheLine() {
  on(['position'], () => {
    const wanted = now.mode === 'review' ? JSON.stringify(linesRequest(line().length)) : '';
    if (wanted === subject) return;
    subject = wanted;
    running.abort();
    running = new AbortController();
    // A search that fails here fails again when its position is shown, and is reported then.
    judgeAll(wanted ? now.game?.moves ?? [] : [], running.signal).catch(() => {});
  });
}
