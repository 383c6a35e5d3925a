// The crate's scoring protocol, for answers that a benchmark has gathered.
import { execFileSync } from 'node:child_process';

export interface Answered {
  answers: string[];
  labels: string[];
}

/** The last three are in percent. */
export type Scores = Record<'hits' | 'answers' | 'precision' | 'recall' | 'f1', number>;

/** Each group's pooled scores at `top` answers. KEYLIGHT_LAB may name a `keylight-lab` that is built. */
export function score(groups: Answered[][], top: number): Scores[] {
  const output = execFileSync(process.env.KEYLIGHT_LAB ?? './build.sh', ['score', `--top=${top}`], {
    input: JSON.stringify(groups),
    encoding: 'utf8',
  });
  return JSON.parse(output) as Scores[];
}
