export type { Document, Span } from '../types.js';
export { ElementText, type ElementTextOptions } from './element-text.js';
export { highlight, type HighlightOptions } from './paint.js';
