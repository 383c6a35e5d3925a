import { isMap, isScalar, isSeq, parseDocument, type ParsedNode, type YAMLMap } from 'yaml';
import {
  endOfLine,
  extendedString,
  insertion,
  isNamed,
  notAList,
  quoted,
  tagsInString,
  type Block,
  type Convention,
  type Edit,
  type Notation,
} from './block.js';

type Value = ParsedNode | null | undefined;

/** Words that YAML 1.1, which Jekyll and Hugo read, takes for something other than a string. */
const RESERVED = /^(?:y|n|yes|no|on|off|true|false|null|e\d+)$/i;

/** A tag in the quotes that `neighbour` has, if it can be. */
function item(tag: string, notation: Notation, neighbour?: Value): string {
  const safe = quoted(tag, notation);
  const style = isScalar(neighbour) ? neighbour.type : undefined;
  if (safe !== `"${tag}"` || style === 'QUOTE_DOUBLE') return safe;
  if (style === 'QUOTE_SINGLE') return `'${tag.replaceAll("'", "''")}'`;
  return /^\p{L}[\p{L}\p{M}\p{N} .+-]*$/u.test(tag) && !RESERVED.test(tag) ? tag : safe;
}

/** As written: the tag 1.10 is not the number 1.1. */
const textOf = (node: Value) => (isScalar(node) && node.value !== null ? node.source : '');

const startOfLine = (body: string, at: number) =>
  Math.max(body.lastIndexOf('\n', at - 1), body.lastIndexOf('\r', at - 1)) + 1;

const indentationAt = (body: string, at: number) =>
  /^ */.exec(body.slice(startOfLine(body, at)))?.[0] ?? '';

function newField(body: string, map: YAMLMap.Parsed | undefined, field: string, lineEnd: string) {
  if (!map) return insertion(body.length, field + lineEnd);
  if (map.flow) return insertion(map.range[0] + 1, field + (map.items.length ? ', ' : ''));
  return insertion(body.length, indentationAt(body, map.range[0]) + field + lineEnd);
}

export function parseYaml(body: string, convention: Convention): Block {
  // The parser knows no lone carriage return. Generators accept flaws, so errors are let pass.
  const document = parseDocument(body.replace(/\r(?!\n)/g, '\n'), {
    uniqueKeys: false,
    logLevel: 'silent',
  });
  const map = isMap(document.contents) ? document.contents : undefined;
  const pair = map?.items.findLast(({ key }) => isNamed(textOf(key), convention.field));
  const value: Value = pair?.value;
  const items = isSeq(value) ? value.items : [];
  const known = isSeq(value)
    ? items.flatMap((node) => textOf(node).trim() || [])
    : tagsInString(textOf(value), convention);
  const all = Object.entries((document.toJS() as object | null) ?? {});
  const fields = Object.fromEntries(all.filter(([name]) => !pair || name !== textOf(pair.key)));

  function add(tags: string[], notation: Notation): Edit {
    const last = items.at(-1);
    const write = (tag: string) => item(tag, notation, last);
    const list = tags.map(write).join(', ');
    if (!pair) {
      return newField(body, map, `${write(convention.field)}: [${list}]`, notation.lineEnd);
    }
    if (isSeq(value) && value.flow) {
      return last ? insertion(last.range[1], `, ${list}`) : insertion(value.range[0] + 1, list);
    }
    if (isSeq(value) && last) {
      const dash = `${notation.lineEnd}${indentationAt(body, value.range[0])}- `;
      const end = endOfLine(body, body.slice(0, last.range[1]).trimEnd().length);
      return insertion(end, tags.map((tag) => dash + write(tag)).join(''));
    }
    if (!isScalar(value)) throw notAList(convention.field);
    const [start, end] = [value.range[0], body.slice(0, value.range[1]).trimEnd().length];
    if (end <= start) return insertion(body.indexOf(':', pair.key.range[1]) + 1, ` [${list}]`);
    const text = extendedString(textOf(value), [...known, ...tags], write, notation);
    return { start, end, text };
  }
  return { fields, tags: known, add };
}
