import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { test } from 'node:test';
import { PLAIN_TEXT, TITLE } from '../support/article.js';
import { jsonLines, workspace } from '../support/command-line.js';

const record = (id, rest) => `${JSON.stringify({ id, text: PLAIN_TEXT, ...rest })}\n`;

test('records keep their line and id, and a bad one does not stop the rest', (t) => {
  const lines = [
    '\uFEFF',
    record('a').replace('\n', '\r\n'),
    '\r\n{oops\n{"body":"x"}\n',
    JSON.stringify(PLAIN_TEXT),
  ];
  const { stdout, stderr, status } = workspace(t, { 'a.JSONL': lines.join('') }).run([
    '--json',
    'a.JSONL',
  ]);
  assert.deepEqual(
    jsonLines(stdout).map(({ line, id }) => [line, id]),
    [
      [1, 'a'],
      [5, undefined],
    ],
  );
  assert.match(stderr, /"a.JSONL", line 3: It is not JSON.*\n.*line 4: .*--text-field/);
  assert.equal(status, 1);
});

test('fields can be named, and a title is read as one', (t) => {
  const { run } = workspace(t);
  const renamed = JSON.stringify({
    url: '/a',
    name: TITLE,
    body: PLAIN_TEXT.slice(TITLE.length + 2),
  });
  const flags = ['--json', '--id-field', 'url', '--title-field', 'name', '--text-field', 'body'];
  const expected = jsonLines(run(['--json'], record('/a', { title: TITLE })).stdout);
  assert.equal(expected[0].keyphrases.length, 10);
  assert.deepEqual(jsonLines(run(flags, renamed).stdout), expected);
});

test('another encoding is named as the cause', (t) => {
  const { run } = workspace(t);
  for (const encoding of ['utf16le', 'latin1']) {
    const { stderr, status } = run(['--jsonl'], Buffer.from(record('café'), encoding));
    assert.deepEqual([status, /UTF-8/.test(stderr)], [1, true]);
  }
});

test('each answer comes before the next record is sent', async (t) => {
  const child = workspace(t).start(['--json']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const id of [1, 2, 3]) {
    child.stdin.write(record(id));
    assert.equal(JSON.parse((await answers.next()).value).id, id);
  }
});

function* records(count) {
  const padding = 'x'.repeat(20_000);
  for (let id = 0; id < count; id++) yield record(id, { padding });
}

test('a stream larger than the heap passes through in order', async (t) => {
  const child = workspace(t).start(['--json', '--top', '1'], ['--max-old-space-size=64']);
  Readable.from(records(10_000)).pipe(child.stdin);
  let count = 0;
  for await (const line of createInterface({ input: child.stdout }))
    assert.equal(JSON.parse(line).id, count++);
  assert.equal(count, 10_000);
});

test('an endless stream ends quietly when its reader stops', async (t) => {
  const child = workspace(t).start(['--json']);
  Readable.from(records(Infinity)).pipe(child.stdin.on('error', () => {}));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([textOf(child.stderr), once(child, 'exit')]);
  assert.deepEqual([status, stderr], [0, '']);
});

test('ids pass through unchanged', (t) => {
  const ids = ['1541815603606036481', '1.50', '"007"', 'null', '{"post":[9007199254740993,"1"]}'];
  const input = ids
    .map((id) => `{"n": 2, "id": ${id}, "text": "Tide mills, 5 of them."}\n`)
    .join('');
  const { run } = workspace(t);
  const printed = run(['--json'], input).stdout.trim().split('\n');
  assert.deepEqual(
    printed.map((line) => /"id":(.*),"keyphrases"/.exec(line)[1]),
    ids,
  );
  assert.match(run(['--csv'], input).stdout, /,1541815603606036481,/);
});
