// A game against the model. The page holds the game, and asks the server about it.

const play = {
  problem: 0, // which start, if the theory has many
  moves: [], // ids
  ply: 0, // how many of them lead to the position in sight
  human: null, // the person's role; null if the person makes every move, and -1 if none
  scales: {}, // by feature: what its weights are multiplied by
  advice: true, // whether scores and reasons are shown
  settings: null,
  game: null, // the server's replies for the position in sight
  lines: null,
  contrast: null,
  chosen: null, // the line that is explained
  origin: -1, // the cell whose piece the person means to move
  work: new AbortController(),
  parts: {},
};

views.push({ id: 'play', title: 'Play', home: true, create: createPlay });

async function ask(what, request, signal) {
  const response = await fetch('api/' + what, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(request), signal })
    .catch((error) => { throw signal?.aborted ? error : new Error('The server does not answer. Is zenith serve still running?'); });
  if (!response.ok) throw new Error(await response.text());
  const reply = await response.json();
  signal?.throwIfAborted();
  return reply;
}

/** Runs a task in place of the one before it, which stops at its next request. */
async function work(task) {
  play.work.abort();
  const { signal } = play.work = new AbortController(), { root, alert } = play.parts;
  root.setAttribute('aria-busy', 'true');
  alert.hidden = true;
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) fill(alert, error.message).hidden = false;
  }
  if (!signal.aborted) root.setAttribute('aria-busy', 'false');
}

const question = () => ({ problem: play.problem, moves: play.moves.slice(0, play.ply), scales: play.scales });
const atEnd = () => play.ply === play.moves.length;
const modelToMove = () => play.human !== null && play.game.position.mover !== play.human && atEnd();
const watching = () => play.human === -1;
const lineOf = (move) => play.lines?.find((line) => line.moves[0] === move.id);
const moveOf = (line) => play.game.legal.find((move) => move.id === line.moves[0]);

/** Brings the page up to date, and makes the model's moves and anyone's forced pass. */
function refresh(keep) {
  play.current = false;
  return work(async (signal) => {
    for (;;) {
      play.game = await ask('game', { problem: play.problem, moves: play.moves, ply: play.ply }, signal);
      Object.assign(play, { lines: null, chosen: null, contrast: null, origin: -1, current: true });
      const { legal } = play.game, passing = legal.length === 1 && legal[0].to < 0 && hasBoard() && atEnd();
      // A position that is about to be left is drawn only if the search takes a while.
      const fleeting = passing || legal.length > 0 && modelToMove() && !watching(), drawing = fleeting ? setTimeout(drawGame, 60) : drawGame();
      signal.addEventListener('abort', () => clearTimeout(drawing));
      if (legal.length === 0) return drawReasons();
      if (!passing) {
        const { lines, seconds } = await ask('lines', { ...question(), depth: play.settings.depth, exact: play.settings.exact }, signal);
        play.lines = lines;
        performance.mark('searched', { detail: 1000 * seconds });
      }
      if (!passing && !modelToMove()) return explain(play.lines.find((line) => line.moves[0] === keep) ?? play.lines[0], signal);
      clearTimeout(drawing);
      if (watching()) await pause(signal);
      advance(passing ? legal[0].id : play.lines[0].moves[0]);
    }
  });
}

/** Waits long enough for a person to see a move. */
async function pause(signal) {
  await new Promise((done) => setTimeout(done, 300));
  signal.throwIfAborted();
}

/** Compares a line with the best one, or the best with the next that scores less. */
async function explain(line, signal) {
  const [best, second] = play.lines, rival = line === best ? play.lines.find((other) => other.score < best.score) ?? second : best;
  play.chosen = line;
  drawMoves();
  // No feature counts in a finished game, so two lines that both finish it are compared after one move.
  const lines = [line, rival], plies = line.over && rival?.over ? 1 : Infinity;
  play.contrast = rival && play.advice ? { ...await ask('contrast', { ...question(), lines: lines.map((l) => l.moves.slice(0, plies)) }, signal), lines, plies } : null;
  drawReasons();
}

/** Makes a move. One that the game already has only steps forward. */
function advance(id) {
  if (play.moves[play.ply] !== id) play.moves = [...play.moves.slice(0, play.ply), id];
  play.ply++;
  play.current = false;
}

function makeMove(move) {
  if (!play.current || modelToMove()) return;
  if (play.human !== null) play.moves = play.moves.slice(0, play.ply);
  advance(move.id);
  play.picked = null;
  refresh();
}

/** The first press on a move explains it, and the second plays it. */
function press(move) {
  if (!play.current || modelToMove()) return;
  if (!play.advice || play.picked === move.id) return makeMove(move);
  if (!play.lines) return;
  play.picked = move.id;
  work((signal) => explain(lineOf(move), signal));
}

function goTo(ply) {
  [play.ply, play.picked] = [Math.max(0, Math.min(play.moves.length, ply)), null];
  refresh();
}

function newGame(problem, moves = []) {
  Object.assign(play, { problem, moves, drawn: null });
  if (play.settings.varies) play.parts.settings.querySelector('[name=problem]').value = problem;
  goTo(0);
}

/** Takes back the person's last move, and whatever followed it. */
function undo() {
  const own = (move, ply) => ply < play.ply && (play.human === null || move.mover === play.human) && (move.to >= 0 || !hasBoard());
  const ply = play.game.moves.findLastIndex(own);
  if (ply < 0) return;
  play.moves = play.moves.slice(0, ply);
  goTo(ply);
}

function menu(name, label, options, value, change) {
  return h('label', {}, label + ' ', h('select', { name, onchange: (event) => change(event.target.value) },
    options.map(([option, text]) => h('option', { value: option, selected: option === value }, text))));
}

function settingsBar() {
  const { settings } = play, { first, solo } = explorer.frame;
  const limit = (name, label, from, to, text) => menu(name, label, Array.from({ length: to - from + 1 }, (_, i) => [from + i, text(from + i)]), settings[name], (value) => {
    settings[name] = Number(value);
    refresh(play.picked);
  });
  const sides = solo ? [['all', 'every move']] : [[first, sideName(first)], [1 - first, sideName(1 - first)], ['all', 'both sides']];
  return [
    menu('side', 'You play', [...sides, ['none', 'no move']], play.human, (value) => {
      play.human = value === 'all' ? null : value === 'none' ? -1 : Number(value);
      refresh();
    }),
    settings.varies && h('label', {}, 'Problem ', h('input', {
      type: 'number', name: 'problem', min: 0, max: 999999999, value: play.problem, required: true,
      onchange: ({ target }) => target.reportValidity() && newGame(target.valueAsNumber),
    })),
    limit('depth', 'Look ahead', 1, settings.maxDepth, (n) => plural(n, 'move')),
    settings.solver && limit('exact', 'Solve', 0, settings.maxExact, (n) => (n ? `the last ${n}` : 'nothing')),
    h('label', {}, h('input', {
      type: 'checkbox', name: 'advice', checked: true,
      onchange(event) {
        play.advice = event.target.checked;
        refresh();
      },
    }), ' Show scores'),
  ];
}

function createPlay() {
  const { parts } = play;
  const step = (sign, label, ply) => h('button', { 'aria-label': label, title: label, onclick: () => goTo(ply()) }, sign);
  Object.assign(parts, {
    alert: h('p.alert', { role: 'alert', hidden: true }), settings: h('div.tools.settings'), sides: h('div.sides'),
    status: h('p.status', { 'aria-live': 'polite' }), board: h('div.table'), legal: h('div.legal', { role: 'group', 'aria-label': 'The legal moves' }),
    reasons: h('section.card.reasons'), record: h('ol.record'),
  });
  parts.root = h('div.play', {}, parts.alert, parts.settings,
    h('div.column', {},
      h('section.card.game', {}, h('div.standing', {}, parts.sides, parts.status), parts.board, parts.legal,
        h('div.tools.steps', {},
          step('«', 'To the start', () => 0), step('‹', 'One move back', () => play.ply - 1),
          step('›', 'One move on', () => play.ply + 1), step('»', 'To the end', () => Infinity),
          h('button', { onclick: undo }, 'Undo'), h('button', { onclick: () => newGame(play.problem + Number(play.settings.varies)) }, explorer.frame.solo ? 'New problem' : 'New game'))),
      recordCard()),
    h('div.column', {}, parts.reasons, weightsCard()));
  addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && play.settings && !parts.root.hidden && !event.defaultPrevented && !event.altKey && !event.metaKey && !event.target.matches('input, select, textarea')) goTo(play.ply + by);
  });
  play.human = explorer.frame.solo ? null : explorer.frame.first;
  work(async (signal) => {
    play.settings = await ask('settings', {}, signal);
    fill(parts.settings, settingsBar());
    refresh();
  });
  return parts.root;
}
