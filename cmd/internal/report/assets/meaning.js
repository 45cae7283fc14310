// Pictures of what a feature is worth: a heat map, a curve, or a pattern's best and worst fillings.

import { allCells, board, boardText, cellName, centre, cloth, hasBoard, outline, sideName } from 'report/board.js';
import { explorer } from 'report/data.js';
import { h, svg } from 'report/dom.js';
import { capital, largest, signed } from 'report/numbers.js';
import { curves } from 'report/plots.js';

/** @type {(maps: HeatMap[]) => number} */
const reachOf = (maps) => largest(maps.flatMap((map) => map.cells.map((worth) => Math.abs(worth ?? 0)))) || 1;

/**
 * Blue is good and orange is bad, and each cell has its number, so that it also reads in grey.
 * @type {(map: HeatMap, reach: number) => Content}
 */
function heatMap({ cells, side, stage }, reach) {
  const places = reach >= 10 ? 0 : reach >= 1 ? 1 : reach >= 0.1 ? 2 : 3;
  const picture = cloth({ label: 'What it is worth on each cell' }, allCells().map((cell) => {
    const worth = cells[cell], { x, y } = centre(cell);
    if (worth === null) return null;
    const text = signed(worth, places).replace(/^([+−]?)0\./, '$1.').replace(/^\.0+$/, '0'), depth = Math.abs(worth) / reach;
    return [
      svg('path', { d: outline(cell), fill: worth < 0 ? '#f08a3c' : '#4a94e8', 'fill-opacity': 0.9 * depth ** 0.7 }, svg('title', {}, `${cellName(cell)}: ${text}`)),
      explorer.frame.columns.length <= 11 && boardText('worth', x, y, text.length > 3 ? 0.37 : 0.42, text)];
  }));
  picture.classList.add('heat');
  return h('figure', {}, picture, (side || stage) && h('figcaption', {}, capital([side && `for ${side}`, stage].filter(Boolean).join(', '))));
}

/** @type {(list: Curve[], name: string) => Content} */
function curvePlot(list, name) {
  const shown = list.filter((curve) => curve.worths?.length);
  const series = shown.map(({ stage, from, worths }) => ({ name: stage ?? 'the whole game', x: worths.map((_, i) => from + i), y: worths }));
  return shown.length > 0 && h('figure.curve', {}, curves({ x: series.flatMap((s) => s.x), xLabel: 'how many', series, fromZero: true, small: true }, `What ${name} are worth`));
}

/** @type {(table: FeatureTable, most?: number) => Content} */
export function fillings({ cells, best = [], worst = [] }, most = Infinity) {
  return [best, worst].map((list) => h('div.patches', {}, list.slice(0, most).map((filling) =>
    h('figure', {}, board(filling, { only: cells }), h('figcaption', {}, signed(filling.adds, 2))))));
}

/**
 * The picture of a feature over the whole game, if its form has one.
 * @param {Feature} f
 * @returns {Content}
 */
export function wholeGame({ meaning, table }) {
  const maps = meaning?.maps?.filter((map) => !map.stage) ?? [];
  if (maps.length > 0 && hasBoard()) return heatMap(maps[0], reachOf(maps));
  if (meaning?.curves) return curvePlot(meaning.curves.slice(0, 1), meaning.name);
  return table?.best && h('figure', {}, fillings(table, 2), h('figcaption', {}, `Best and worst for ${sideName(0)}`));
}

/**
 * A map or a curve at each stage of the game.
 * @param {Meaning} meaning
 * @returns {Content}
 */
export function byStage({ maps, curves: list, name }) {
  if (maps) return h('div.boards', {}, maps.map((map) => heatMap({ stage: 'the whole game', ...map }, reachOf(maps))));
  return list && curvePlot(list.length > 1 ? list.slice(1) : list, name);
}
