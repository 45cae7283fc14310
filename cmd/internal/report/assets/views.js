// The views that every report has.

import { featuresView } from 'report/outline.js';
import { overviewView } from 'report/overview.js';
import { sheetView } from 'report/sheet.js';

export const reportViews = [sheetView, overviewView, featuresView];
