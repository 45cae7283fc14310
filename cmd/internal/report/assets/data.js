// The data that the page was written with.

/** @type {ReportDocument} */
export let doc;

/**
 * The document's explorer, with its features linked. Only the report of a model of a game has one.
 * @type {LinkedExplorer}
 */
export let explorer;

export async function loadData() {
  const text = atob(document.body.dataset.document ?? '');
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  delete document.body.dataset.document;
  doc = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  if (doc.explorer) explorer = linked(doc.explorer);
}

/** @type {(source: Explorer) => LinkedExplorer} */
function linked(source) {
  /** @type {Feature[]} */
  const features = [];
  for (const described of source.features ?? []) {
    const above = described.parent < 0 ? null : features[described.parent];
    const f = Object.assign(described, {
      above, children: [], descendants: 0, depth: above ? above.depth + 1 : 0,
      worth: described.benefit / Math.max(1, described.cost), notable: Boolean(described.meaning || described.knownAs),
    });
    above?.children.push(f);
    features.push(f);
  }
  for (const f of features.toReversed()) {
    if (!f.above) continue;
    f.above.descendants += 1 + f.descendants;
    f.above.notable ||= f.notable;
  }
  return {
    ...source, features, roots: features.filter((f) => !f.above), byId: new Map(features.map((f) => [f.id, f])),
    active: features.filter((f) => f.active).sort((a, b) => b.benefit - a.benefit),
  };
}
