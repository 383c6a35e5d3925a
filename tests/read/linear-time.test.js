import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertWellFormed, readDocument } from '../support/documents.js';
import { ODD_INPUT } from '../support/odd-input.js';

const REPEATS = 8000;
const GROWTH = 8;
/** Milliseconds for the collector and the compiler. Quadratic work at this size takes several seconds. */
const SLACK = 1000;

/** Processor time, which other programs on the machine hardly change. */
async function millisecondsFor(source, name) {
  const before = process.cpuUsage();
  const document = await readDocument(source, { name });
  const { user } = process.cpuUsage(before);
  assertWellFormed(document);
  return user / 1000;
}

for (const [name, cases] of Object.entries(ODD_INPUT)) {
  for (const [label, make] of cases) {
    test(`${name} of ${label} is read in linear time`, async () => {
      const small = await millisecondsFor(await make(REPEATS), name);
      const large = await millisecondsFor(await make(GROWTH * REPEATS), name);
      assert.ok(large < 2 * GROWTH * small + SLACK, `${small} ms, then ${large} ms`);
    });
  }
}
