// The games, side lines and settings. They are kept in the browser, so that they outlast the page and the server.

import { doc, explorer } from 'report/data.js';

/** @type {Study} */
export let study;

/** @type {Settings} */
export let settings;

const mostGames = 50;

/** A tab has its own study, and a new tab begins with the one that was used last. */
const storages = () => [sessionStorage, localStorage];
const storageKey = () => `zenith study 1 ${settings.rules}`;

/** @returns {Study | null} */
function stored() {
  try {
    return JSON.parse(storages().map((storage) => storage.getItem(storageKey())).find(Boolean) ?? 'null');
  } catch {
    return null; // the browser may forbid storage
  }
}

export function keep() {
  try {
    for (const storage of storages()) storage.setItem(storageKey(), JSON.stringify(study));
  } catch {
    // Without storage the study lasts as long as the page.
  }
}

/**
 * Opens the stored study, or a new one, and reports whether the model has changed since it was stored.
 * @param {Settings} given
 */
export function openStudy(given) {
  settings = given;
  const { solo, first } = explorer.frame, old = stored();
  study = {
    games: [], game: 0, side: solo ? 'all' : first, reviewed: 'all', advice: true, scales: {}, resting: {},
    limits: { play: { ...given.play }, review: { ...given.review } }, ...old,
  };
  const changed = old !== null && old.identity !== doc.identity;
  if (changed) Object.assign(study, { scales: {}, resting: {} });
  // Flags that the server was restarted with outrank what the page remembers.
  if (old?.flags !== JSON.stringify(given.play)) study.limits = { play: { ...given.play }, review: { ...given.review } };
  Object.assign(study, { identity: doc.identity, flags: JSON.stringify(given.play) });
  if (study.games.length === 0) addGame({ problem: 0, position: '', moves: [] }, '');
  return changed;
}

export const game = () => study.games[study.game];
export const line = () => game().lines[game().line];
export const atEnd = () => game().ply === line().length;

/** @type {(ply?: number) => Played} */
export const played = (ply = game().ply) => ({ problem: game().problem, position: game().position, moves: line().slice(0, ply) });

/**
 * Begins another game. The one before it is kept, unless nothing has happened in it.
 * @type {(given: Played, title: string) => void}
 */
export function addGame({ problem, position, moves }, title) {
  const kept = study.games.filter((g) => g.position || g.lines[0].length > 0).slice(1 - mostGames);
  study.games = [...kept, { problem, position, title, lines: [moves], line: 0, ply: 0 }];
  study.game = kept.length;
}

/**
 * How many moves two lines share at their start.
 * @type {(a: number[], b: number[]) => number}
 */
export function sharedMoves(a, b) {
  const parting = a.findIndex((move, ply) => move !== b[ply]);
  return parting < 0 ? a.length : parting;
}

/**
 * Makes a move. It follows a line that has it, and otherwise starts a side line, so that no move is ever lost.
 * @param {number} move
 */
export function advance(move) {
  const g = game(), moves = [...line().slice(0, g.ply), move];
  if (line()[g.ply] !== move) {
    const known = g.lines.findIndex((other) => sharedMoves(moves, other) === moves.length);
    if (known >= 0) g.line = known;
    else if (atEnd()) g.lines[g.line] = moves;
    else g.line = g.lines.push(moves) - 1;
  }
  g.ply++;
}
