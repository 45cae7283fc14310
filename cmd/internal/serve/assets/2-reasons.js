// Why one move is better than another, and the weights behind that.

const shownParts = 7;

const gist = (f) => h('span.words', { title: f.sentence }, f.table && cellsIcon(f.table.cells), knownName(f), ' ', f.gist);

function drawReasons() {
  const { reasons } = play.parts, { chosen, contrast } = play;
  reasons.classList.remove('waiting');
  lightBoard([]);
  const playButton = () => h('button.primary', { 'data-key': 'make', onclick: () => makeMove(moveOf(chosen)) }, 'Play ' + chosen.names[0]);
  keepingFocus(() => {
    if (!chosen) return fill(reasons, h('h2', {}, standing()), h('p.note', {}, 'Step back through the game to see where it turned.'));
    if (!play.advice) return fill(reasons, h('h2', {}, 'You are on your own'), h('p.note', {}, 'Tick “Show scores” to see what the model thinks of each move.'));
    if (!contrast) return fill(reasons, h('div.verdict', {}, h('h2', {}, `${chosen.names[0]} is the only move`), playButton()));
    const [line, rival] = contrast.lines, gap = line.score - rival.score, [name, rivalName] = [line.names[0], rival.names[0]];
    const verdict = gap === 0 ? `${name} is as good as ${rivalName}`
      : gap > 0 ? `${name} is best, ${gap.toFixed(scorePlaces() + 1)} ahead of ${rivalName}` : `${name} is ${(-gap).toFixed(scorePlaces() + 1)} behind the best, ${rivalName}`;
    play.parts.ends = h('div.ends');
    fill(reasons, h('div.verdict', {}, h('h2', {}, verdict), playButton()), play.parts.ends, account(contrast),
      contrast.parts.length === 0 && h('p.note', {}, 'No feature tells these two positions apart.'));
    spotlight(contrast.parts.find((p) => p.id === play.spotlit) ?? contrast.parts[0], play.picked === line.moves[0]);
  });
}

function account({ parts, offset, result, lines, plies }) {
  const explained = sum(parts.map((p) => p.adds)) + offset + result, beyond = plies === 1 ? lines[0].score - lines[1].score - explained : 0;
  const listed = play.allParts ? parts : parts.slice(0, shownParts), rest = parts.slice(listed.length), restAdds = sum(rest.map((p) => p.adds));
  const most = largest([...listed.map((p) => p.adds), restAdds, offset, result, beyond].map(Math.abs)) || 1;
  const amount = (adds) => [
    h('span.lean', {}, h('i', { class: adds < 0 ? 'bad' : 'good', style: { width: `${50 * Math.abs(adds) / most}%` } })),
    h('b.adds', { 'data-adds': adds }, signed(adds, scorePlaces() + 1))];
  const featureRow = (p) => {
    const f = explorer.byId.get(p.id), show = () => spotlight(p, true);
    return h('li', {}, h('button.part', {
      'data-key': 'part ' + p.id, 'data-id': p.id, onfocus: show, onpointerenter: (event) => event.pointerType === 'mouse' && show(),
      onclick() {
        play.spotlit = p.id;
        show();
      },
    }, pill(f), gist(f), amount(p.adds)));
  };
  const toggle = () => {
    play.allParts = !play.allParts;
    drawReasons();
  };
  const plainRow = (words, adds) => Math.abs(adds) > 1e-9 && h('li', {}, h('div.part', {}, h('span.words', {}, words), amount(adds)));
  return h('ul.account', {}, listed.map(featureRow),
    parts.length > shownParts && h('li', {}, h('button.part', { 'data-key': 'rest', onclick: toggle },
      h('span.words.link', {}, rest.length ? plural(rest.length, 'more feature') : 'Show fewer'), rest.length > 0 && amount(restAdds))),
    plainRow(`The offset, for ${explorer.frame.solo ? '' : 'whose move it is and '}the phase`, offset), plainRow('The result of the game', result),
    plainRow('What playing on to the end shows', beyond),
    h('li.total', {}, h('div.part', {}, h('span.words', {}, `${lines[0].names[0]} less ${lines[1].names[0]}`),
      h('b.adds', {}, signed(explained + beyond, scorePlaces() + 1)))));
}

/** Shows where two lines end, and lights the cells that a feature counts at one end only, or else all its cells. */
function spotlight(p, asked) {
  if (!play.contrast) return; // the position has changed, and its reasons are on their way
  const { ends, lines, plies } = play.contrast, f = p && explorer.byId.get(p.id), role = play.game.position.mover;
  const sides = !p ? [] : f.table || explorer.frame.solo ? [['own', p.own]] : [['own', p.own], ['other', p.other]];
  const only = (i) => sides.map(([kind, pair]) => [kind, (pair[i].cells ?? []).filter((cell) => !pair[1 - i].cells?.includes(cell))]);
  const differ = [0, 1].flatMap(only).some(([, cells]) => cells.length > 0);
  const lit = [0, 1].map((i) => (differ ? only(i) : sides.map(([kind, pair]) => [kind, pair[i].cells])));
  if (asked) lightBoard(differ ? lit.flat() : lit[0]);
  for (const row of play.parts.reasons.querySelectorAll('[data-id]')) row.setAttribute('aria-pressed', String(row.dataset.id === p?.id));
  const owner = (kind) => (explorer.frame.solo ? f.id + ' is' : sideName(kind === 'own' ? role : 1 - role));
  const value = (kind, { value: x }) => h('span', {}, hasBoard() && h('i', { class: kind }),
    f.table ? `this copy adds ${signed(x, 2)}` : `${owner(kind)} ${figure(x, 4)}`);
  const differences = (i) => factList({ facts: ends[i].facts?.filter((fact) => !ends[1 - i].facts?.includes(fact)) });
  fill(play.parts.ends,
    lines.map((line, i) => h('figure', {},
      h('figcaption', { title: line.names.join(' ') }, h('b', {}, scoreText(line)), ' after ', h('b', {}, line.names[0]), ' ' + line.names.slice(1, plies).join(' ')),
      !hasBoard() ? differences(i) : board(ends[i], { labels: false, lit: lit[i], label: `Where the line of ${line.names[0]} ends` }),
      h('p.legend', {}, line.over && plies > 1 ? 'It is over, so the result replaces the features.' : sides.map(([kind, pair]) => value(kind, pair[i]))))),
    f && h('div.subject', {}, h('p', {}, featureLink(f.id), ' ', knownName(f)), h('p.meaning', {}, sentence(f)), dial(f, 'here')));
}

function lightBoard(groups) {
  const layer = play.parts.board.querySelector('.lights');
  if (layer) fill(layer, lights(groups));
}

/** A switch and a slider for a feature's weights. The place keeps two dials of one feature apart. */
function dial(f, place) {
  const scale = play.scales[f.id] ?? 1, text = (x) => (x === 0 ? 'off' : '×' + minus(x.toFixed(2))), shown = h('output', {}, text(scale));
  const set = (x) => {
    if (x === 1) delete play.scales[f.id];
    else play.scales[f.id] = x;
    if (place === 'here') play.spotlit = f.id;
    retune();
  };
  return h('div.dial', { class: scale === 1 ? '' : 'moved' },
    h('input', { type: 'checkbox', checked: scale !== 0, 'aria-label': 'Use ' + f.id, 'data-key': `${place} switch ${f.id}`, onchange: (event) => set(Number(event.target.checked)) }),
    h('input', {
      type: 'range', min: -2, max: 4, step: 0.25, value: scale, 'aria-label': 'Multiply the weights of ' + f.id, 'data-key': `${place} slider ${f.id}`,
      oninput: (event) => fill(shown, text(event.target.valueAsNumber)), onchange: (event) => set(event.target.valueAsNumber),
    }), shown);
}

function retune() {
  drawWeights();
  refresh(play.picked);
}

function drawWeights() {
  const { weights, changes, reset, save } = play.parts, changed = Object.keys(play.scales).length;
  keepingFocus(() => fill(weights, explorer.active.map((f) =>
    h('li', {}, h('span', {}, featureLink(f.id)), gist(f), dial(f, 'list')))));
  fill(changes, changed ? `${plural(changed, 'feature')} changed.` : '');
  reset.disabled = save.disabled = changed === 0;
}

function weightsCard() {
  const { parts } = play;
  parts.weights = h('ul.weights');
  parts.changes = h('span.note', { role: 'status' });
  parts.reset = h('button', {
    name: 'reset',
    onclick() {
      play.scales = {};
      retune();
    },
  }, 'Reset');
  parts.save = h('button', {
    name: 'save',
    async onclick() {
      parts.save.disabled = true;
      try {
        const { run } = await ask('save', { scales: play.scales });
        fill(parts.changes, 'Saved in ', h('code', {}, run), ', which is now the newest run.');
      } catch (error) {
        fill(parts.changes, error.message);
        parts.save.disabled = false;
      }
    },
  }, 'Save as a new model');
  drawWeights();
  const element = card('The weights', 'Switch a feature off, or multiply its weights. The scores and the model’s play change at once.',
    h('div.tools', {}, parts.save, parts.reset, parts.changes), parts.weights);
  element.classList.add('tuning');
  return element;
}
