import type { Source } from '../read/types.js';
import type { Input, ModelOptions, Options } from '../types.js';

/** A document and the keyphrases that people gave it. Not all of them need occur in it. */
export interface Example {
  input: Input;
  keyphrases: string[];
  /** What messages call it. */
  name?: string;
}

export type Examples = Iterable<Example> | AsyncIterable<Example>;

/** `'adapt'` builds on the default model. The others are the published methods, from nothing. */
export type Learner = 'adapt' | 'c45' | 'bayes' | 'perceptron' | 'ripper' | 'kea' | 'sztergak';

export interface Watched {
  /** Aborting rejects the call with the code `aborted` and stops its work. */
  signal?: AbortSignal;
  /** Only the ratio means anything. Ends at `done === total`. */
  onProgress?: (done: number, total: number) => void;
}

export interface JobOptions extends Watched, Pick<Options, 'top' | 'language'> {
  /** Where you serve `dist/train-thread.js`, for a policy that forbids `blob:` workers. */
  workerUrl?: string | URL;
}

export interface TrainOptions extends JobOptions {
  /** Default `'adapt'`. */
  learner?: Learner;
}

export type EvaluateOptions = JobOptions & ModelOptions & Pick<Options, 'style'>;

/** In percent, for the first `top` answers of each document, pooled. */
export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface Usage {
  /** How many examples were used. */
  documents: number;
  /** For each that was not, a sentence that names it and says why. */
  skipped: string[];
}

export interface Training extends Usage {
  /** The model file, trained on every example. */
  model: Uint8Array<ArrayBuffer>;
  /** How many documents `before` and `after` cover. */
  heldOut: number;
  /** The default model, in the style that suits the examples better. */
  before: Scores;
  /** Models trained like `model`, each on documents that it did not learn from. */
  after: Scores;
}

export interface Evaluation extends Usage, Scores {}

export interface NamedSource {
  /** It may be a path with slashes. */
  name: string;
  source: Source;
}

/** A `File` is named by its path in a chosen folder. */
export type CorpusFile = File | NamedSource;

export interface CorpusOptions extends Watched {
  /** The field or column with the text, if it is none of the usual ones. */
  textField?: string;
  /** Likewise for the keyphrases, in records and in front matter. */
  keyphrasesField?: string;
  /** Of text files and tables, as for `readDocument`. */
  encoding?: string;
}

export interface Corpus {
  examples: Example[];
  /** For each document or record that has no text or no keyphrases, a sentence that names it. */
  skipped: string[];
}
