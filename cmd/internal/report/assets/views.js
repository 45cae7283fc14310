// The views that every report has.

import { featuresView } from 'report/outline.js';
import { overviewView } from 'report/overview.js';

export const reportViews = [overviewView, featuresView];
