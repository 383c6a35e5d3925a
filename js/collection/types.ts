import type { ErrorCode } from '../error.js';
import type { ModelOptions, Input, Options } from '../types.js';

export interface CollectionItem {
  /** Names the document in the results. No two may be the same. */
  id: string;
  input: Input;
  /** The tags that it already has. They are kept, and other documents come to prefer them. */
  tags?: string[];
}

/** `top` is the most tags for a document, and `style` is `'tags'` by default. */
export interface CollectionOptions extends Options, ModelOptions {
  /** With `false`, documents get only tags that some document came with. */
  newTags?: boolean;
  /** Aborting rejects the call with the code `aborted` and stops its work. */
  signal?: AbortSignal;
  /** Counts analysed documents. It starts at 0 once the last item has arrived. */
  onProgress?: (done: number, total: number) => void;
  /** Where you serve `dist/collection-thread.js`, for a policy that forbids `blob:` workers. */
  workerUrl?: string | URL;
}

export interface Tag {
  /** Spelled the same throughout the collection. */
  text: string;
  /** Exactly 1 if the document came with it; otherwise the estimated chance that it fits. */
  score: number;
  /** Absent if the document came with it. */
  reason?: TagReason;
}

/** What spoke for giving a document a tag. */
export interface TagReason {
  /** How often the document mentions it. */
  mentions: number;
  inTitle: boolean;
  /** The documents that came with it. With none, it is new to the collection. */
  uses: number;
  /** Those of them that are among the 20 tagged documents most like this one. */
  similar: number;
}

export interface RelatedDocument {
  id: string;
  /** How alike the two are, from 0 to 1. */
  score: number;
  /** Tags and phrases that both have, most telling first. */
  shared: string[];
}

export interface AnalyzedDocument {
  id: string;
  title?: string;
  /** The tags that it came with, then new ones, best first. */
  tags: Tag[];
  /** Up to five, most alike first. */
  related: RelatedDocument[];
  /** Why it could not be analysed. It then has no tags. */
  error?: { code: ErrorCode; message: string };
}

export interface Theme {
  text: string;
  /** Ids, in input order. */
  documents: string[];
}

export interface CollectionAnalysis {
  /** In input order. */
  documents: AnalyzedDocument[];
  /** The tags of two or more documents, commonest first. */
  themes: Theme[];
}
