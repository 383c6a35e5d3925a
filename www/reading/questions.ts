import { KeylightError } from 'keylight/worker';
import { askEncoding, type EncodingAnswer } from './encoding.js';
import { askPassword } from './password.js';
import type { Picked } from './picked.js';

/** What a file may need from the user before it can be read. */
export interface Answers {
  password?: string;
  encoding?: string;
}

/** Asks the user about the files of one opening, as their readers find out what they need. */
export class Questions {
  #standing?: EncodingAnswer;

  constructor(private readonly hasSeveralFiles: boolean) {}

  /** Calls `read` until it succeeds, or fails in a way that no answer mends. */
  async settle<Read>(picked: Picked, read: (answers: Answers) => Promise<Read>): Promise<Read> {
    for (let answers: Answers = {}; ;) {
      try {
        return await read(answers);
      } catch (error) {
        // An encoding that was named and still failed, as inside a mail, will not improve.
        if (answers.encoding) throw error;
        answers = await this.#answer(picked, error);
      }
    }
  }

  async #answer({ name, file }: Picked, error: unknown): Promise<Answers> {
    const code = error instanceof KeylightError && error.code;
    if (code === 'password-required' || code === 'wrong-password') {
      const password = await askPassword(name, code === 'wrong-password');
      if (password !== undefined) return { password };
      throw new Error(`${name} is locked, and was not opened.`, { cause: error });
    }
    if (code !== 'unknown-encoding') throw error;
    const answer = this.#standing ?? (await askEncoding(name, file, this.hasSeveralFiles));
    if (answer.isForAll) this.#standing = answer;
    if (answer.encoding) return { encoding: answer.encoding };
    throw new Error(`${name} is in an unknown encoding, and was not opened.`, { cause: error });
  }
}
