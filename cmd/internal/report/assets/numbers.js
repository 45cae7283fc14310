// Small sums, and numbers as text.

/** @type {(text: string) => string} */
export const minus = (text) => text.replace('-', '−');

export const whole = new Intl.NumberFormat('en').format;

/** @type {(x: number, digits?: number) => string} */
export function figure(x, digits = 2) {
  const rounded = Number(x.toPrecision(digits));
  return minus(Math.abs(x) >= 1000 ? whole(rounded) : String(rounded));
}

/** @type {(x: number, places?: number) => string} */
export function signed(x, places = 1) {
  const digits = Math.abs(x).toFixed(places);
  return Number(digits) === 0 ? digits : (x < 0 ? '−' : '+') + digits;
}

/** @type {(x: number, places?: number) => string} */
export const percentage = (x, places = 0) => `${(100 * x).toFixed(places)}%`;

/** @type {(n: number, noun: string) => string} */
export const plural = (n, noun) => `${whole(n)} ${noun}${n === 1 ? '' : 's'}`;

/** @type {(text: string) => string} */
export const capital = (text) => text.replace(/^[a-z]/, (initial) => initial.toUpperCase());

/**
 * Makes a sentence of a phrase that was written for a terminal.
 * @type {(text: string) => string}
 */
export const asSentence = (text) => `${capital(text).replace(/(?<=^|[\s(])-(?=\d)/g, '−')}.`;

/** @type {(list: number[]) => number} */
export const sum = (list) => list.reduce((total, x) => total + x, 0);

/** @type {(list: number[]) => number} */
export const largest = (list) => list.reduce((most, x) => Math.max(most, x), -Infinity);

/** @type {(list: number[]) => number} */
export const smallest = (list) => list.reduce((least, x) => Math.min(least, x), Infinity);
