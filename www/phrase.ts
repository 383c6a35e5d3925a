import type { Keyphrase } from 'keylight/worker';

export interface Phrase extends Keyphrase {
  /** How strongly it is highlighted: by rank, or as the user's own. */
  tier: 'high' | 'middle' | 'low' | 'added';
  /** Other words by which it can be chosen. */
  alias?: string;
}
