// Asking the server. A request waits for a server that has stopped, and the page reloads if the server has another model.

import { doc } from 'report/data.js';
import { h } from 'report/dom.js';

const retryMilliseconds = 700, anotherModel = 409;

export const offlineNotice = h('p.alert.offline', { role: 'alert', hidden: true },
  'The server does not answer. Start zenith serve again, and the page goes on from here.');

/** @type {(milliseconds: number, signal?: AbortSignal) => Promise<void>} */
export async function pause(milliseconds, signal) {
  await new Promise((done) => setTimeout(done, milliseconds));
  signal?.throwIfAborted();
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, request, signal) {
  const headers = { 'Content-Type': 'application/json', 'Zenith-Model': doc.identity ?? '' };
  for (;;) {
    const answer = await fetch(`api/${name}`, { method: 'POST', headers, body: JSON.stringify(request), signal })
      .then(async (response) => ({ response, text: await response.text() })).catch(() => null);
    signal?.throwIfAborted();
    offlineNotice.hidden = answer !== null;
    if (!answer) {
      await pause(retryMilliseconds, signal);
    } else if (answer.response.status === anotherModel) {
      location.reload();
      return new Promise(() => {});
    } else if (answer.response.ok) {
      return JSON.parse(answer.text);
    } else {
      throw new Error(answer.text);
    }
  }
}

/** @type {Map<string, Line[]>} */
const searches = new Map();
const mostRemembered = 3000;

/** @type {(request: Requests['lines'][0]) => Line[] | undefined} */
export const knownLines = (request) => searches.get(JSON.stringify(request));

/** @type {(request: Requests['lines'][0], signal: AbortSignal) => Promise<Line[]>} */
export async function askLines(request, signal) {
  const known = knownLines(request);
  if (known) return known;
  const { lines, seconds } = await ask('lines', request, signal);
  performance.mark('searched', { detail: 1000 * seconds });
  if (searches.size === mostRemembered) searches.delete(searches.keys().next().value ?? '');
  searches.set(JSON.stringify(request), lines);
  return lines;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
