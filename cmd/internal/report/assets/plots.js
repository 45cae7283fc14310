// Curves, bars and scatter plots.

import { explorer } from 'report/data.js';
import { card, dataTable, h, legend, svg } from 'report/dom.js';
import { featureHash, titleOf } from 'report/features.js';
import { figure, largest, percentage, smallest, whole } from 'report/numbers.js';

const plotBox = { left: 44, right: 14, top: 10, bottom: 40 };

/**
 * Returns round values that span a range, and the position of any value from 0 to 1.
 * @type {(least: number, most: number) => Axis}
 */
export function linearAxis(least, most) {
  const [low, high] = most > least ? [least, most] : [least - 1, least + 1];
  const rough = (high - low) / 5, unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((n) => n * unit >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9), last = Math.ceil(high / step - 1e-9);
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    at: (x) => (x / step - first) / (last - first),
  };
}

/** @type {(low: number, high: number) => Axis} */
function logAxis(low, high) {
  const first = Math.log10(low) - 0.06, last = Math.log10(high) + 0.06, ticks = [];
  for (let power = Math.floor(first); power <= last; power++) {
    for (const n of last - first < 2.2 ? [1, 2, 5] : [1]) ticks.push(n * 10 ** power);
  }
  /** @param {number} x */
  const at = (x) => (Math.log10(x) - first) / (last - first);
  return { ticks: ticks.filter((x) => at(x) >= 0 && at(x) <= 1), at };
}

/** @param {number} x */
const compact = (x) => (x >= 1e6 ? `${figure(x / 1e6, 4)}M` : x >= 1e4 ? `${figure(x / 1e3, 4)}k` : figure(x, 4));

/**
 * Draws a grid, and then what draw(px, py) returns.
 * @param {{x: Axis, y: Axis, xLabel?: string, yLabel?: string, yText?: (y: number) => string, label: string, width?: number, height?: number}} options
 * @param {(px: (x: number) => number, py: (y: number) => number) => Content} draw
 */
function axes({ x, y, xLabel, yLabel, yText = compact, label, width = 400, height = 230 }, draw) {
  const { right, top, bottom } = plotBox, left = plotBox.left + (yLabel ? 14 : 0);
  /** @param {number} value */
  const px = (value) => left + x.at(value) * (width - left - right);
  /** @param {number} value */
  const py = (value) => height - bottom - y.at(value) * (height - top - bottom);
  return svg('svg.plot', { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label },
    y.ticks.map((value) => [
      svg(value === 0 ? 'line.zero' : 'line.grid', { x1: left, x2: width - right, y1: py(value), y2: py(value) }),
      svg('text', { x: left - 6, y: py(value) + 4, 'text-anchor': 'end' }, yText(value))]),
    x.ticks.filter(Number.isInteger).map((value) => svg('text', { x: px(value), y: height - bottom + 16, 'text-anchor': 'middle' }, compact(value))),
    svg('text', { x: (left + width - right) / 2, y: height - 5, 'text-anchor': 'middle' }, xLabel),
    yLabel && svg('text', { transform: `translate(11 ${(top + height - bottom) / 2}) rotate(-90)`, 'text-anchor': 'middle' }, yLabel),
    draw(px, py));
}

/** @param {Series[]} series */
const seriesLegend = (series) => series.length > 1 && legend(...series.map((s, i) => [`s${i}`, s.name]));

/** @type {(plot: Plot, label: string) => Content} */
export function curves({ x: xs = [], xLabel, logX, percent, series, fromZero, small }, label) {
  const ys = series.flatMap((s) => [s.y, s.low ?? [], s.high ?? []].flat()).concat(fromZero ? [0] : []);
  const x = (logX ? logAxis : linearAxis)(smallest(xs), largest(xs)), y = linearAxis(smallest(ys), largest(ys));
  /** @param {number} value */
  const say = (value) => (percent ? percentage(value, 1) : figure(value, 3));
  /** @param {number} value */
  const tick = (value) => (percent ? `${compact(100 * value)}%` : compact(value));
  return [seriesLegend(series), axes({ x, y, xLabel, yText: tick, label, ...(small && { width: 250, height: 190 }) }, (px, py) => series.map((s, i) => {
    const own = s.x ?? xs;
    /** @param {number[]} values */
    const points = (values) => values.map((value, k) => `${px(own[k])},${py(value)}`);
    return svg('g', { class: `s${i}` },
      s.low && s.high && svg('polygon.band', { points: [...points(s.low), ...points(s.high).reverse()].join(' ') }),
      svg('polyline', { points: points(s.y).join(' ') }),
      s.y.map((value, k) => svg('circle', { cx: px(own[k]), cy: py(value), r: xs.length > 30 ? 1.5 : 3 },
        svg('title', {}, `${s.name} ${say(value)}; ${xLabel} ${whole(own[k])}`))));
  }))];
}

/** @param {Plot} plot */
function bars({ bars: names, percent, series }) {
  const most = Math.max(percent ? 1 : 0, largest(series.flatMap((s) => s.y)));
  /** @param {number} value */
  const say = (value) => (percent ? percentage(value, 1) : figure(value, value < 100 ? 3 : 9));
  return [seriesLegend(series), h('div.bars', {}, (names ?? []).map((name, k) => [
    h('span', {}, name),
    h('div', {}, series.map((s, i) => !(s.sparse && s.y[k] === 0) &&
      h('div.bar', { title: s.name }, h('i', { class: `s${i}`, style: { width: `${80 * s.y[k] / most}%` } }),
        s.low && s.high && h('b', { style: { marginLeft: `calc(${80 * (s.low[k] - s.y[k]) / most}% - 6px)`, width: `${80 * (s.high[k] - s.low[k]) / most}%` } }),
        say(s.y[k]))))]))];
}

/** @param {Panel} panel */
export function panel({ title, note, plot, table, wide }) {
  const element = card(title, note, plot && (plot.x ? curves(plot, title) : bars(plot)), table && dataTable(table));
  element.classList.toggle('wide', Boolean(wide));
  return element;
}

/**
 * Plots the active features' benefit against their cost. Lines of equal worth rise to the right.
 * @type {(chosen: Feature | null, height?: number) => Content}
 */
export function worthPlot(chosen, height) {
  const shown = [...explorer.active.filter((f) => f !== chosen), ...(chosen ? [chosen] : [])].filter((f) => f.benefit > 0 && f.cost > 0);
  if (shown.length === 0) return null;
  /** @param {number[]} values */
  const axis = (values) => logAxis(smallest(values), largest(values));
  return axes({
    x: axis(shown.map((f) => f.cost)), y: axis(shown.map((f) => f.benefit)),
    xLabel: 'cost, in word operations', yLabel: 'benefit', label: 'Benefit against cost', height,
  }, (px, py) => shown.map((f) => svg('a', { href: featureHash(f), tabindex: -1 },
    svg('circle.spot', { cx: px(f.cost), cy: py(f.benefit), r: f === chosen ? 7 : 4, class: f === chosen ? 'chosen' : f.knownAs ? 'known' : '' },
      svg('title', {}, `${titleOf(f)}: benefit ${figure(f.benefit)}, cost ${f.cost}`)))));
}
