// Switching features off, and scaling their weights.

import { cellsIcon } from 'report/board.js';
import { explorer } from 'report/data.js';
import { card, fill, h, keepingFocus } from 'report/dom.js';
import { featureLink, knownName } from 'report/features.js';
import { minus, plural } from 'report/numbers.js';
import { ask, messageOf } from 'serve/api.js';
import { on, retune } from 'serve/session.js';
import { study } from 'serve/study.js';

/** @param {Feature} f */
export const gist = (f) => h('span.words', { title: f.sentence }, f.table && cellsIcon(f.table.cells), knownName(f), ' ', f.name);

/** @param {number} scale */
const scaleText = (scale) => (scale === 0 ? 'off' : `×${minus(scale.toFixed(2))}`);

/**
 * A switch and a slider for a feature's weights.
 * @param {Feature} f
 * @param {string} place It keeps two dials of one feature apart.
 * @param {() => void} [moved]
 */
export function dial(f, place, moved) {
  const output = h('output');
  /** @param {number} scale */
  const set = (scale) => {
    const { [f.id]: before = 1, ...others } = study.scales;
    if (scale === 0 && before !== 0) study.resting[f.id] = before;
    moved?.();
    retune(scale === 1 ? others : { ...others, [f.id]: scale });
  };
  const scale = study.scales[f.id] ?? 1;
  /** @type {HTMLInputElement} */
  const use = h('input', {
    type: 'checkbox', checked: scale !== 0, 'aria-label': `Use ${f.id}`, 'data-key': `${place} switch ${f.id}`,
    onchange: () => set(use.checked ? study.resting[f.id] ?? 1 : 0),
  });
  /** @type {HTMLInputElement} */
  const slider = h('input', {
    type: 'range', min: -2, max: 4, step: 0.25, value: scale, 'aria-label': `Multiply the weights of ${f.id}`, 'data-key': `${place} slider ${f.id}`,
    oninput: () => fill(output, scaleText(slider.valueAsNumber)), onchange: () => set(slider.valueAsNumber),
  });
  return h('div.dial', { class: scale === 1 ? '' : 'moved' }, use, slider, fill(output, scaleText(scale)));
}

export function weightsCard() {
  const list = h('ul.weights'), changes = h('span.note', { role: 'status' });
  const reset = h('button', { name: 'reset', onclick: () => retune({}) }, 'Reset');
  /** @type {HTMLButtonElement} */
  const save = h('button', {
    name: 'save',
    async onclick() {
      save.disabled = true;
      try {
        const { run } = await ask('save', { scales: study.scales });
        fill(changes, 'Saved in ', h('code', {}, run), ', which is now the newest run.');
      } catch (error) {
        fill(changes, messageOf(error));
        save.disabled = false;
      }
    },
  }, 'Save as a new model');
  on(['scales'], () => {
    const changed = Object.keys(study.scales).length;
    keepingFocus(() => fill(list, explorer.active.map((f) => h('li', {}, h('span', {}, featureLink(f.id)), gist(f), dial(f, 'list')))));
    fill(changes, changed > 0 && `${plural(changed, 'feature')} changed.`);
    reset.disabled = changed === 0;
    save.disabled = changed === 0;
  });
  const element = card('The weights', 'Switch a feature off, or multiply its weights. The scores and the model’s play change at once.',
    h('div.tools', {}, save, reset, changes), list);
  element.classList.add('tuning');
  return element;
}
