// The views Play and Review. They share a board and a game, and in Review the model makes no move.

import { sideName } from 'report/board.js';
import { explorer } from 'report/data.js';
import { fill, h, isShortcut, keepingFocus, menu } from 'report/dom.js';
import { plural } from 'report/numbers.js';
import { ask, offlineNotice } from 'serve/api.js';
import { reasonsCard } from 'serve/reasons.js';
import { recordCard } from 'serve/record.js';
import { reviewCard } from 'serve/review.js';
import { announce, evenOpening, goTo, newGame, now, on, refresh, roles } from 'serve/session.js';
import { game, openStudy, settings, study } from 'serve/study.js';
import { tableCard } from 'serve/table.js';
import { weightsCard } from 'serve/weights.js';

const root = h('div.play', { 'aria-busy': 'true' });

/** @type {Promise<void>} It settles when the study is open. */
let opened;

/** @type {(id: Mode, title: string) => View} */
const view = (id, title) => ({
  id, title, create,
  async show() {
    await opened;
    Object.assign(now, { mode: id, picked: null, live: false });
    root.dataset.mode = id;
    refresh();
  },
});

export const boardViews = [view('play', 'Play'), view('review', 'Review')];

function create() {
  const alert = h('p.alert', { role: 'alert', hidden: true }), notice = h('p.notice', { role: 'status', hidden: true }), bar = h('div.tools.settings');
  on(['study'], () => keepingFocus(() => fill(bar, settingsBar())));
  on(['activity'], () => {
    root.setAttribute('aria-busy', String(now.busy));
    fill(alert, now.error).hidden = now.error === '';
  });
  fill(root, offlineNotice, alert, notice, bar,
    h('div.column', {}, tableCard(), recordCard()), h('div.column', {}, reviewCard(), reasonsCard(), weightsCard()));
  opened = ask('settings', {}).then((given) => {
    if (openStudy(given)) fill(notice, 'The server now has another model. Your games are kept, and the weights below are the new model’s own.').hidden = false;
    announce('scales');
    addEventListener('keydown', (event) => {
      if (root.hidden || !isShortcut(event) || !['ArrowLeft', 'ArrowRight'].includes(event.key)) return;
      goTo(game().ply + (event.key === 'ArrowLeft' ? -1 : 1));
    });
  });
  return root;
}

/** @type {(name: keyof Limits, label: string, least: number, text: (n: number) => string) => Content} */
function limitMenu(name, label, least, text) {
  /** @type {[number, string][]} */
  const options = Array.from({ length: settings.most[name] - least + 1 }, (_, i) => [least + i, text(least + i)]);
  return menu(name, label, options, study.limits[now.mode][name], (value) => {
    study.limits[now.mode][name] = value;
    refresh();
  });
}

function sideMenu() {
  /** @type {[Study['side'], string][]} */
  const options = explorer.frame.solo ? [['all', 'every move']] : roles().map((role) => [role, sideName(role)]);
  if (!explorer.frame.solo) options.push(['all', 'both sides']);
  return menu('side', 'You play', [...options, ['none', 'no move']], study.side, (side) => {
    study.side = side;
    now.live = true;
    refresh();
  });
}

/** @param {number} problem */
const begin = (problem) => newGame({ problem, position: '', moves: [] });

/** @returns {Content} */
function settingsBar() {
  const limits = [
    limitMenu('depth', 'Look ahead', 1, (n) => plural(n, 'move')),
    settings.solver && limitMenu('exact', 'Solve', 0, (n) => (n ? `the last ${n}` : 'nothing')),
  ];
  if (now.mode === 'review') return limits;
  /** @type {HTMLInputElement} */
  const problem = h('input', {
    type: 'number', name: 'problem', 'data-key': 'problem', min: 0, max: 999999999, value: game().problem, required: true,
    onchange: () => problem.reportValidity() && begin(problem.valueAsNumber),
  });
  const toggleAdvice = () => {
    study.advice = !study.advice;
    refresh();
  };
  const next = game().problem + Number(settings.varies);
  return [
    sideMenu(), settings.varies && h('label', {}, 'Problem ', problem), limits,
    h('label', {}, h('input', { type: 'checkbox', name: 'advice', 'data-key': 'advice', checked: study.advice, onchange: toggleAdvice }), ' Show scores'),
    h('span.tools.starts', {},
      h('button', { name: 'new', 'data-key': 'new', onclick: () => begin(next) }, explorer.frame.solo ? 'New problem' : 'New game'),
      !explorer.frame.solo && h('button', { name: 'opening', 'data-key': 'opening', onclick: () => evenOpening(next) }, 'Random even opening')),
  ];
}
