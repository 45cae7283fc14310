import { start } from 'report/router.js';
import { reportViews } from 'report/views.js';
import { ask } from 'serve/api.js';
import { boardViews } from 'serve/play.js';

await start([...reportViews, ...boardViews], 'play');

// A tab that is looked at again finds out at once whether the server has another model.
let check = new AbortController();
addEventListener('focus', () => {
  check.abort();
  check = new AbortController();
  ask('settings', {}, check.signal).catch(() => {});
});
