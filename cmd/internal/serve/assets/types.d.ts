// The server's requests and replies, which follow the JSON of package serve, and what the page keeps.

interface Limits { depth: number; exact: number }

interface Settings {
  play: Limits;
  review: Limits;
  most: Limits;
  solver: boolean;
  varies: boolean;
  /** The score of an outright win. */
  stakes: number;
  /** The least estimated loss that counts as a mistake. */
  mistake: number;
  rules: string;
}

/** Where a game begins: at a position if one is written, and otherwise at a numbered problem. */
interface Start { problem: number; position: string }

interface Played extends Start { moves: number[] }

type Scales = Record<string, number>;

/** A cell is -1 where there is none. */
interface Move { id: number; name: string; mover: number; from: number; to: number; pass?: boolean; weight?: number }

interface GameReply { moves: Move[]; transcript: string; position: Picture; turn: number; legal: Move[]; payoff: number }

interface Line { moves: number[]; names: string[]; score: number; exact: boolean; over: boolean }

interface Part { id: string; adds: number; own: Glimpse[]; other: Glimpse[] }

/** What one readable feature makes of the first position against the second. Its cells are in each of them. */
interface Reason { id: string; name: string; known_as: string; adds: number; sentence: string; cells: (number[] | null)[] }

/** The few reasons worth telling, for the positions after some plies of each line. */
interface Story { reasons: Reason[]; others: number; rest: Reason; plies: number[]; positions: Picture[] }

interface ContrastReply { parts: Part[]; offset: number; result: number; ends: Picture[]; story: Story }

interface ReadGame extends Played { title: string }

interface Requests {
  settings: [object, Settings];
  game: [Played & { ply: number }, GameReply];
  read: [{ text: string }, { games: ReadGame[]; skipped: string[] }];
  opening: [Start & { seed: number }, Played];
  lines: [Played & Limits & { scales: Scales }, { lines: Line[]; seconds: number }];
  contrast: [Played & { scales: Scales; lines: number[][]; plies: number; gap: number; you: boolean }, ContrastReply];
  save: [{ scales: Scales }, { run: string }];
}

/** A game with all that was tried in it. */
interface StudiedGame extends Start {
  title: string;
  /** Each is whole, from the start. The first is the main line. */
  lines: number[][];
  line: number;
  /** How many of that line's moves lead to the position in sight. */
  ply: number;
}

type Mode = 'play' | 'review';

/** All that outlasts a reload. */
interface Study {
  games: StudiedGame[];
  game: number;
  /** The role that the person plays. */
  side: number | 'all' | 'none';
  /** Whose mistakes a review lists. */
  reviewed: number | 'all';
  limits: Record<Mode, Limits>;
  advice: boolean;
  scales: Scales;
  /** The scales that features had when they were switched off. */
  resting: Scales;
  /** The model and the server's limits when it was stored. */
  identity?: string;
  flags?: string;
}

/** Two lines, and why the first scores as it does against the second. Only `plies` of each are followed. */
interface Contrast extends ContrastReply { lines: Line[]; plies: number }

/** What a review makes of one move. Its scores are for the side that made it. */
interface Verdict { ply: number; move: Move; played: Line; best: Line; loss: number; mark: '' | '?' | '??' }
