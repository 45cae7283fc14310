// The whole tree as a wheel: the rules at the hub, and each transformation a step outwards.

import { explorer } from 'report/data.js';
import { afterPaint, fill, h, svg } from 'report/dom.js';
import { ancestors, featureHash, knownName, pill, pillClass, sentence } from 'report/features.js';
import { largest, smallest, sum } from 'report/numbers.js';

/** @typedef {{room: number, start: number, angle: number, radius: number}} Place */

/** Gives each feature an angle and a radius from 0 to 1. Lines that lead somewhere notable get more room. */
function layOut() {
  const { features, roots } = explorer;
  /** @type {Map<Feature, Place>} */
  const places = new Map();
  /** @type {(f: Feature) => Place} */
  const placeOf = (f) => places.get(f) ?? { room: 0, start: 0, angle: 0, radius: 0 };
  /** @param {Feature[]} list */
  const roomOf = (list) => sum(list.map((f) => placeOf(f).room));
  const extra = Math.max(1, 0.7 * features.length / Math.max(1, features.filter((f) => f.active || f.knownAs).length));
  for (const f of features.toReversed()) {
    places.set(f, { ...placeOf(f), room: roomOf(f.children) + (f.active || f.knownAs ? extra : f.children.length ? 0 : 1) });
  }
  const deepest = 1 + largest(features.map((f) => f.depth)), turn = 2 * Math.PI / roomOf(roots);
  /**
   * The largest branches go to the middle of their parent's share, so that no line swings far.
   * @type {(list: Feature[], from: number) => void}
   */
  const spread = (list, from) => {
    let start = from;
    for (const f of [...list.filter((_, i) => i % 2 === 0), ...list.filter((_, i) => i % 2).reverse()]) {
      const { room } = placeOf(f);
      places.set(f, { room, start, angle: (start + room / 2) * turn - Math.PI / 2, radius: ((f.depth + 1) / deepest) ** 0.62 });
      start += room;
    }
  };
  spread(roots, 0);
  for (const f of features) spread(f.children, placeOf(f).start + (placeOf(f).room - roomOf(f.children)) / 2);
  return placeOf;
}

export function wheel() {
  const size = 1000, margin = 36, { features } = explorer, placeOf = layOut(), places = features.map(placeOf);
  const xs = places.map((p) => p.radius * Math.cos(p.angle)).concat(-0.4, 0.4), ys = places.map((p) => p.radius * Math.sin(p.angle)).concat(-0.4, 0.4);
  const reach = (size - 2 * margin) / Math.max(...[xs, ys].map((values) => largest(values) - smallest(values)));
  const hub = [xs, ys].map((values) => (size - reach * (largest(values) + smallest(values))) / 2);
  /** @type {(angle: number, radius: number) => number[]} */
  const point = (angle, radius) => [hub[0] + reach * radius * Math.cos(angle), hub[1] + reach * radius * Math.sin(angle)];
  /** @param {Feature} f */
  const at = (f) => point(placeOf(f).angle, placeOf(f).radius);
  /** @param {number[]} xy */
  const write = (xy) => xy.map((n) => n.toFixed(1)).join(' ');
  /** @param {Feature} f */
  const edge = (f) => {
    const to = placeOf(f), { angle, radius } = f.above ? placeOf(f.above) : { angle: to.angle, radius: 0 };
    const sweep = to.angle - angle, middle = (radius + to.radius) / 2;
    if (Math.abs(sweep) < 0.25) return `M${write(point(angle, radius))}C${write(point(angle, middle))} ${write(point(to.angle, middle))} ${write(at(f))}`;
    const steps = Array.from({ length: 17 }, (_, i) => i / 16);
    return `M${steps.map((t) => write(point(angle + sweep * t * t * (3 - 2 * t), radius + (to.radius - radius) * t))).join('L')}`;
  };
  const most = Math.max(1e-9, largest(explorer.active.map((f) => f.benefit)));
  /** @param {Feature} f */
  const dot = (f) => svg('circle', { class: pillClass(f), cx: at(f)[0], cy: at(f)[1], r: f.active ? 4 + 9 * Math.sqrt(Math.max(0, f.benefit) / most) : 5.5 });
  const trail = svg('path.trail'), caption = h('p.caption'), hint = 'Point at a feature to trace it back to the rules. Click to open it.';
  /** @param {MouseEvent} event */
  const pointAt = (event) => {
    const box = picture.getBoundingClientRect(), x = (event.clientX - box.left) * size / box.width, y = (event.clientY - box.top) * size / box.height;
    let nearest = 30;
    /** @type {Feature | undefined} */
    let pointed;
    for (const f of features) {
      const [fx, fy] = at(f), distance = Math.hypot(fx - x, fy - y) - (f.active || f.knownAs ? 12 : 0);
      if (distance < nearest) [nearest, pointed] = [distance, f];
    }
    trail.setAttribute('d', pointed ? [...ancestors(pointed), pointed].map(edge).join('') : '');
    fill(caption, pointed ? [pill(pointed), ' ', knownName(pointed), ' ', sentence(pointed)] : hint);
    return pointed;
  };
  const canvas = h('canvas', { width: 1.6 * size, height: 1.6 * size }), pen = canvas.getContext('2d');
  if (pen) Object.assign(pen, { strokeStyle: '#8493a566', lineWidth: 0.6 }).scale(1.6, 1.6);
  // The other candidates are many and faint, so they are drawn a batch a frame, once the page is up.
  const others = features.filter((f) => !f.notable);
  const drawOthers = () => {
    for (const f of others.splice(0, 2000)) pen?.stroke(new Path2D(edge(f)));
    picture.setAttribute('aria-busy', String(others.length > 0));
    if (others.length > 0) afterPaint(drawOthers);
  };
  afterPaint(() => afterPaint(drawOthers));
  const picture = h('div.wheel', {
    onpointermove: pointAt,
    onclick(event) {
      const pointed = pointAt(event);
      if (pointed) location.hash = featureHash(pointed);
    },
  }, canvas, svg('svg', { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'The derivation tree. The Features view has it as a list.' },
    svg('path.lineage', { d: features.filter((f) => f.notable).map(edge).join('') }), trail,
    features.filter((f) => f.active || f.knownAs).sort((a, b) => Number(Boolean(a.knownAs)) - Number(Boolean(b.knownAs))).map(dot),
    svg('circle.hub', { cx: hub[0], cy: hub[1], r: 30 }), svg('text.hub', { x: hub[0], y: hub[1] }, 'rules'),
    wheelLabels(features.filter((f) => f.knownAs && f.knownAs !== f.above?.knownAs), at, hub)));
  return [picture, fill(caption, hint)];
}

/**
 * Puts each known name near its dot, clear of the hub, the other dots and the names before it.
 * @type {(named: Feature[], at: (f: Feature) => number[], hub: number[]) => Content}
 */
function wheelLabels(named, at, hub) {
  const height = 24, taken = [[...hub, 64, 64], ...[...named, ...explorer.active].map((f) => [...at(f), 14, 14])];
  /** @param {number[]} box */
  const clear = ([x, y, w]) => taken.every(([ox, oy, ow, oh]) => Math.abs(x - ox) > (w + ow) / 2 || Math.abs(y - oy) > (height + oh) / 2);
  return named.map((f) => {
    const [x, y] = at(f), width = 12.5 * (f.knownAs ?? '').length + 6, outwards = Math.atan2(y - hub[1], x - hub[0]);
    const spots = [10, 26, 48, 76].flatMap((gap) => [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => {
      const angle = outwards + eighths * Math.PI / 4;
      return [x + (gap + width / 2) * Math.cos(angle), y + (gap + height / 2) * Math.sin(angle), width, height];
    }));
    const [lx, ly] = taken[taken.push(spots.find(clear) ?? spots[0]) - 1];
    const near = [Math.max(lx - width / 2, Math.min(lx + width / 2, x)), Math.max(ly - 10, Math.min(ly + 10, y))];
    return [svg('line.leader', { x1: x, y1: y, x2: near[0], y2: near[1] }), svg('text.name', { x: lx, y: ly }, f.knownAs)];
  });
}
