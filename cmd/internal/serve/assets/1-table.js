// The board, the legal moves and the game's record.

/** Outside Othello a whole game may be worth one point, so small scores get another digit. */
const scorePlaces = () => (!play.settings.solver && play.lines.every((line) => line.over || Math.abs(line.score) < 2) ? 2 : 1);
const scoreText = ({ score, over }) => signed(score, over && Number.isInteger(score) ? 0 : scorePlaces());

function drawGame() {
  const { position, moves } = play.game, { sides, status, board: table, record } = play.parts, { first, solo } = explorer.frame;
  const before = play.drawn ?? position;
  play.drawn = position;
  fill(sides, !solo && [first, 1 - first].map((role) => h('span', { class: role === position.mover && play.game.legal.length ? 'to-move' : '' },
    pieceIcon(role), ` ${sideName(role)} `, hasBoard() && h('b', {}, position.cells.split(String(role)).length - 1))));
  fill(status, standing());
  keepingFocus(() => {
    const picture = board(position, { label: 'The board', unlike: before }), last = moves.slice(0, play.ply).findLast((move) => move.to >= 0);
    if (hasBoard()) {
      picture.setAttribute('role', 'group');
      if (last) picture.append(svg('circle.last', { fill: paint(last.mover) === paints.get('red') ? '#fff' : '#f0533f', cx: cellPlace(last.to).x + 0.5, cy: cellPlace(last.to).y + 0.5, r: 0.08 }));
      picture.append(svg('g.targets'));
    }
    fill(table, picture, symbolLegend(), hasBoard() && position.facts && factList(position, before));
    fill(record, moves.map((move, ply) => h('li', {}, h('button', {
      'data-key': 'ply' + ply, 'aria-current': ply + 1 === play.ply && 'step', onclick: () => goTo(ply + 1),
    }, !solo && pieceIcon(move.mover), ' ' + move.name))));
    drawMoves();
  });
  play.parts.download.disabled = moves.length === 0;
  play.parts.reasons.classList.add('waiting');
}

function standing() {
  const { position, legal, payoff, moves } = play.game, last = moves[play.ply - 1];
  if (explorer.frame.solo) {
    return legal.length === 0 ? `It is over, with a payoff of ${figure(payoff, 6)}.` : `Move ${play.ply + 1}. ${modelToMove() ? 'Zenith is thinking…' : 'Your move.'}`;
  }
  if (legal.length === 0) {
    return payoff === 0 ? 'The game is drawn.' : `${sideName(payoff > 0 ? position.mover : 1 - position.mover)} wins by ${figure(Math.abs(payoff), 6)}.`;
  }
  const turn = modelToMove() ? 'Zenith is thinking…' : play.human === position.mover ? 'Your move.' : `${sideName(position.mover)} to move.`;
  return (last ? `${sideName(last.mover)} played ${last.name}. ` : '') + turn;
}

/** Draws the legal moves, on the board and as a list, with their scores once there are some. */
function drawMoves() {
  const scored = play.advice && play.lines, moves = scored ? play.lines.map(moveOf) : play.game.legal;
  const classes = (move) => (scored ? `${lineOf(move).score === play.lines[0].score ? 'top' : ''} ${lineOf(move) === play.chosen ? 'chosen' : ''}` : '');
  const name = (move) => (scored ? `${move.name}, score ${scoreText(lineOf(move))}` : move.name);
  // A cell offers the best of the moves that land on it, from the chosen piece if there is one.
  const targets = new Map();
  for (const move of moves) {
    const reachable = move.to >= 0 && (play.origin < 0 || move.from === play.origin);
    if (reachable && (!targets.has(move.to) || move.id === play.picked)) targets.set(move.to, move);
  }
  const origins = [...new Set(moves.map((move) => move.from))].filter((cell) => cell >= 0 && !targets.has(cell));
  const target = (cell, attributes, ...content) => svg('g.target', {
    transform: `translate(${cellPlace(cell).x + 0.5} ${cellPlace(cell).y + 0.5})`, role: 'button', 'aria-hidden': 'true', ...attributes,
  }, svg('rect', { x: -0.5, y: -0.5, width: 1, height: 1 }), content);
  const layer = play.parts.board.querySelector('.targets'), going = scored && play.chosen && moveOf(play.chosen);
  if (layer) {
    fill(layer, !modelToMove() && [
      going?.from >= 0 && svg('line.way', { x1: cellPlace(going.from).x + 0.5, y1: cellPlace(going.from).y + 0.5, x2: cellPlace(going.to).x + 0.5, y2: cellPlace(going.to).y + 0.5 }),
      origins.map((cell) => target(cell, {
        onclick() {
          play.origin = play.origin === cell ? -1 : cell;
          drawMoves();
        },
      }, cell === play.origin && svg('circle.lifted', { r: 0.42 }))),
      [...targets].map(([cell, move]) => target(cell, { class: classes(move), 'data-move': move.name, onclick: () => press(move) },
        svg('title', {}, name(move)), svg('circle', { r: scored ? 0.36 : 0.12 }),
        scored && boardText('score', 0, 0, scoreText(lineOf(move)).length > 4 ? 0.21 : 0.25, scoreText(lineOf(move))))),
    ]);
  }
  const stop = moves.find((move) => move.id === play.picked) ?? moves[0], held = play.parts.legal.contains(document.activeElement);
  fill(play.parts.legal, !modelToMove() && moves.map((move) => h('button', {
    class: classes(move), 'data-move': move.name, 'aria-label': name(move), tabindex: move === stop ? 0 : -1,
    onclick: () => press(move), onkeydown: (event) => onMoveKey(event, moves, move),
  }, move.name, scored && h('b', {}, scoreText(lineOf(move))))));
  play.parts.legal.tabIndex = -1; // it holds the focus while it is empty
  if (held) (play.parts.legal.querySelector('[tabindex="0"]') ?? play.parts.legal).focus({ preventScroll: true });
}

/** Arrows go along the list and explain each move; Enter plays it. */
function onMoveKey(event, moves, move) {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!by && event.key !== 'Enter' || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!by) return makeMove(move);
  const next = moves.at((moves.indexOf(move) + by) % moves.length);
  if (play.advice && play.lines && next.id !== play.picked) return press(next);
  play.picked = next.id;
  drawMoves();
}

function recordCard() {
  const text = h('textarea', { rows: 2, 'aria-label': 'A game to step through', placeholder: 'Paste a game to step through it', spellcheck: 'false' });
  const refusal = h('p.alert', { role: 'alert', hidden: true });
  const load = async () => {
    try {
      const { problem, moves } = await ask('read', { text: text.value });
      [play.human, play.parts.settings.querySelector('[name=side]').value, refusal.hidden] = [null, 'all', true];
      newGame(problem, moves);
    } catch (error) {
      fill(refusal, error.message).hidden = false;
    }
  };
  const save = () => h('a', { download: 'game.txt', href: 'data:text/plain;charset=utf-8,' + encodeURIComponent(play.game.transcript + '\n') }).click();
  play.parts.download = h('button', { name: 'download', onclick: save }, 'Save the transcript');
  const element = card('The game', null, play.parts.record, text, refusal,
    h('div.tools', {}, h('button', { name: 'load', onclick: load }, 'Step through it'), play.parts.download));
  element.classList.add('history');
  return element;
}
