// The named reasons for a move, in sentences and on the board.

import { board, factList, hasBoard } from 'report/board.js';
import { explorer } from 'report/data.js';
import { fill, h } from 'report/dom.js';
import { featureLink } from 'report/features.js';
import { asSentence, signed } from 'report/numbers.js';
import { lightBoard } from 'serve/table.js';
import { scorePlaces } from 'serve/wording.js';

/** A reason has the same colour in the list and on the boards, and never a side's. */
const palette = Object.entries({ yellow: '#ffd54a', blue: '#7fd4ff', pink: '#ff9de6', green: '#b6f57a', purple: '#b9a2ff', grey: '#e4e4e4' });

/** The share of the gap below which what the reasons leave over is not worth a line. */
const notable = 0.12;

/**
 * @param {Contrast} contrast
 * @param {boolean} onTheBoard Whether the main board shows the reasons' cells too.
 * @returns {Content}
 */
export function story({ story: { reasons, others, rest, plies, positions }, lines }, onTheBoard) {
  const gap = Math.abs(lines[0].score - lines[1].score), boards = h('div.outcomes');
  const colours = palette.filter(([name]) => !explorer.frame.colours.includes(name)).map(([, colour]) => colour);
  const told = [...reasons, ...(Math.abs(rest.adds) > notable * gap && gap > 0 ? [rest] : [])];
  /** @param {number} i */
  const moves = (i) => lines[i].names.slice(0, plies[i]).join(' ');
  /** @type {(shown: Reason[], light: boolean) => void} */
  const show = (shown, light) => {
    const lit = shown.map((reason) => ({ colour: colours[told.indexOf(reason)], cells: [...new Set(reason.cells.flatMap((cells) => cells ?? []))] }));
    lightBoard(light ? lit : []);
    fill(boards, positions.map((position, i) => h('figure', {},
      h('figcaption', { title: moves(i) }, 'After ', h('b', {}, lines[i].names[0]), moves(i).slice(lines[i].names[0].length)),
      hasBoard() ? board(position, { lit, label: `The position after ${moves(i)}` })
        : factList(position.facts?.filter((fact) => !positions[1 - i].facts?.includes(fact))))));
  };
  const showAll = () => show(reasons.length > 0 ? reasons : told, onTheBoard);
  /** @param {number} adds */
  const amount = (adds) => h('b.adds', { class: adds < 0 ? 'against' : 'for' }, signed(adds, scorePlaces()));
  /** @type {(reason: Reason, index: number) => Content} */
  const row = (reason, index) => {
    const alone = () => show([reason], true), hasCells = reason.cells.some((cells) => cells?.length);
    return h('li', { tabindex: 0, 'data-key': `reason ${index}`, onpointerenter: alone, onfocus: alone, onpointerleave: showAll, onblur: showAll },
      amount(reason.adds), h('i.swatch', { style: hasCells ? { background: colours[index] } : { visibility: 'hidden' } }),
      h('p', {}, h(reason === rest ? 'span.note' : 'span.said', {}, asSentence(reason === rest && reasons.length > 0 ? `the rest: ${reason.sentence}` : reason.sentence)), ' ',
        reason !== rest && h('span.note', {}, reason.name, ' ', reason.known_as !== reason.name && h('b.name', {}, reason.known_as), ' ', featureLink(reason.id))));
  };
  const untold = others + (told.includes(rest) ? 0 : rest.adds);
  showAll();
  return h('div.story', {}, boards, h('div', {},
    told.length > 0 && h('p.note', {}, `After ${moves(0)}, as against ${moves(1)}:`),
    h('ul.told', {}, told.map(row),
      /[1-9]/.test(signed(untold, scorePlaces())) && h('li', {}, amount(untold), h('i.swatch', { style: { visibility: 'hidden' } }), h('p.note', {}, 'Smaller things.')))));
}
