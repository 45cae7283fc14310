import { start } from 'report/router.js';
import { reportViews } from 'report/views.js';

start(reportViews);
