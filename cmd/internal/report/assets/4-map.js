// The whole tree as a wheel: the rules at the hub, and each transformation a step outwards.

/** Gives each feature an angle and a radius from 0 to 1. Lines that lead somewhere notable get more room. */
function layOutWheel() {
  const { features, roots } = explorer;
  const notable = features.filter((f) => f.active || f.knownAs).length;
  const extra = Math.max(1, 0.7 * features.length / Math.max(1, notable));
  for (const f of features.toReversed()) f.room = sum(f.children.map((c) => c.room)) + (f.active || f.knownAs ? extra : f.children.length ? 0 : 1);
  const deepest = 1 + largest(features.map((f) => f.depth)), turn = 2 * Math.PI / sum(roots.map((f) => f.room));
  const place = (list, start) => {
    for (const f of list) {
      [f.start, f.angle, f.radius] = [start, (start + f.room / 2) * turn - Math.PI / 2, ((f.depth + 1) / deepest) ** 0.62];
      start += f.room;
    }
  };
  // The largest branches go to the middle of their parent's share, so that no line swings far.
  const centred = (list) => [...list.filter((_, i) => i % 2 === 0), ...list.filter((_, i) => i % 2).reverse()];
  place(centred(roots), 0);
  for (const f of features) place(centred(f.children), f.start + (f.room - sum(f.children.map((c) => c.room))) / 2);
}

function wheel() {
  const size = 1000, margin = 36, { features } = explorer;
  layOutWheel();
  const xs = features.map((f) => f.radius * Math.cos(f.angle)).concat(-0.4, 0.4), ys = features.map((f) => f.radius * Math.sin(f.angle)).concat(-0.4, 0.4);
  const reach = (size - 2 * margin) / Math.max(...[xs, ys].map((values) => largest(values) - smallest(values)));
  const hub = [xs, ys].map((values) => (size - reach * (largest(values) + smallest(values))) / 2);
  const point = (angle, radius) => [hub[0] + reach * radius * Math.cos(angle), hub[1] + reach * radius * Math.sin(angle)];
  const at = (f) => point(f.angle, f.radius), write = (xy) => xy.map((n) => n.toFixed(1)).join(' ');
  const edge = (f) => {
    const { angle, radius } = f.above ?? { angle: f.angle, radius: 0 }, sweep = f.angle - angle, middle = (radius + f.radius) / 2;
    if (Math.abs(sweep) < 0.25) return `M${write(point(angle, radius))}C${write(point(angle, middle))} ${write(point(f.angle, middle))} ${write(at(f))}`;
    const steps = Array.from({ length: 17 }, (_, i) => i / 16);
    return 'M' + steps.map((t) => write(point(angle + sweep * t * t * (3 - 2 * t), radius + (f.radius - radius) * t))).join('L');
  };
  const most = Math.max(1e-9, largest(explorer.active.map((f) => f.benefit)));
  const dot = (f) => svg('circle', { class: pillClass(f), cx: at(f)[0], cy: at(f)[1], r: f.active ? 4 + 9 * Math.sqrt(Math.max(0, f.benefit) / most) : 5.5 });
  const trail = svg('path.trail'), caption = h('p.caption'), hint = 'Point at a feature to trace it back to the rules. Click to open it.';
  let pointed;
  const pointAt = (event) => {
    const box = picture.getBoundingClientRect(), x = (event.clientX - box.left) * size / box.width, y = (event.clientY - box.top) * size / box.height;
    let nearest = 30;
    pointed = null;
    for (const f of features) {
      const [fx, fy] = at(f), distance = Math.hypot(fx - x, fy - y) - (f.active || f.knownAs ? 12 : 0);
      if (distance < nearest) [nearest, pointed] = [distance, f];
    }
    trail.setAttribute('d', pointed ? [...ancestors(pointed), pointed].map(edge).join('') : '');
    fill(caption, pointed ? [pill(pointed), ' ', knownName(pointed), ' ', sentence(pointed)] : hint);
  };
  const canvas = h('canvas', { width: 1.6 * size, height: 1.6 * size }), pen = canvas.getContext('2d');
  pen.scale(1.6, 1.6);
  [pen.strokeStyle, pen.lineWidth] = ['#8493a566', 0.6];
  // The other candidates are many and faint, so they are drawn a batch a frame, once the page is up.
  const others = features.filter((f) => !f.notable);
  const drawOthers = () => {
    for (const f of others.splice(0, 2000)) pen.stroke(new Path2D(edge(f)));
    picture.setAttribute('aria-busy', String(others.length > 0));
    if (others.length > 0) afterPaint(drawOthers);
  };
  afterPaint(() => afterPaint(drawOthers));
  const picture = h('div.wheel', {
    onpointermove: pointAt,
    onclick(event) {
      pointAt(event);
      if (pointed) location.hash = featureHash(pointed);
    },
  }, canvas, svg('svg', { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'The derivation tree. The Features view has it as a list.' },
    svg('path.lineage', { d: features.filter((f) => f.notable).map(edge).join('') }), trail,
    features.filter((f) => f.active || f.knownAs).sort((a, b) => Boolean(a.knownAs) - Boolean(b.knownAs)).map(dot),
    svg('circle.hub', { cx: hub[0], cy: hub[1], r: 30 }), svg('text.hub', { x: hub[0], y: hub[1] }, 'rules'),
    wheelLabels(features.filter((f) => f.knownAs), at, hub)));
  return [picture, fill(caption, hint)];
}

/** Puts each known name near its dot, clear of the hub, the other dots and the names before it. */
function wheelLabels(named, at, hub) {
  const height = 24, taken = [[...hub, 64, 64], ...[...named, ...explorer.active].map((f) => [...at(f), 14, 14])];
  const clear = ([x, y, w]) => taken.every(([ox, oy, ow, oh]) => Math.abs(x - ox) > (w + ow) / 2 || Math.abs(y - oy) > (height + oh) / 2);
  return named.map((f) => {
    const [x, y] = at(f), width = 12.5 * f.knownAs.length + 6;
    const spots = [10, 26, 48, 76].flatMap((gap) => [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => {
      const angle = f.angle + eighths * Math.PI / 4;
      return [x + (gap + width / 2) * Math.cos(angle), y + (gap + height / 2) * Math.sin(angle), width, height];
    }));
    const [lx, ly] = taken[taken.push(spots.find(clear) ?? spots[0]) - 1];
    const near = [Math.max(lx - width / 2, Math.min(lx + width / 2, x)), Math.max(ly - 10, Math.min(ly + 10, y))];
    return [svg('line.leader', { x1: x, y1: y, x2: near[0], y2: near[1] }), svg('text.name', { x: lx, y: ly }, f.knownAs)];
  });
}
