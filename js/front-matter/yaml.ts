import { isMap, isScalar, isSeq, parseDocument, type ParsedNode, type YAMLMap } from 'yaml';
import {
  endOfLine,
  extendedString,
  insertion,
  isNamed,
  notAList,
  quoted,
  tagsInString,
  TAXONOMIES,
  without,
  type Block,
  type Convention,
  type Edit,
  type Fields,
} from './block.js';

type Value = ParsedNode | null | undefined;

/** Words that YAML 1.1, which Jekyll and Hugo read, takes for something other than a string. */
const RESERVED = /^(?:y|n|yes|no|on|off|true|false|null|e\d+)$/i;
const OFF = /^(?:false|no|off)$/i;

/** A tag in the quotes that `neighbour` has, if it can be. */
function item(tag: string, neighbour?: Value): string {
  const safe = quoted(tag);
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

// The parser knows no lone carriage return. Generators accept flaws, so errors are let pass.
const parsed = (text: string) =>
  parseDocument(text.replace(/\r(?!\n)/g, '\n'), {
    uniqueKeys: false,
    merge: true,
    logLevel: 'silent',
  });

const dataOf = (document: ReturnType<typeof parsed>) =>
  isMap(document.contents) ? (document.toJS() as Fields) : {};

export const yamlData = (text: string) => dataOf(parsed(text));

const mapOf = (node: Value) => (isMap(node) ? node : undefined);

const pairIn = (map: YAMLMap.Parsed | undefined, name: string) =>
  map?.items.findLast(({ key }) => isNamed(textOf(key), name));

export function parseYaml(body: string, convention: Convention): Block {
  const { field, singular, isTaxonomy } = convention;
  const document = parsed(body);
  const top = mapOf(document.contents);
  const table = mapOf(pairIn(top, TAXONOMIES)?.value);
  const isInTable = isTaxonomy || (table !== undefined && !pairIn(top, field));
  const single = singular ? pairIn(top, singular) : undefined;
  const pair =
    (single?.value?.toJSON() ? single : undefined) ?? pairIn(isInTable ? table : top, field);
  const value: Value = pair?.value;
  const items = isSeq(value) ? value.items : [];
  const declinesTags = isScalar(value) && value.type === 'PLAIN' && OFF.test(value.source);
  const splitsAtSpaces = convention.splitsAtSpaces && pair !== single;
  const known = isSeq(value)
    ? items.flatMap((node) => textOf(node).trim() || [])
    : tagsInString(declinesTags ? '' : textOf(value), { field, splitsAtSpaces });
  const name = pair ? textOf(pair.key) : field;
  const fields = without(dataOf(document), isInTable ? [TAXONOMIES, name] : [name]);

  function add(tags: string[], lineEnd: string): Edit {
    if (document.errors.length > 0) throw new Error('Its front matter is not valid YAML.');
    const last = items.at(-1);
    const write = (tag: string) => item(tag, last);
    const list = tags.map(write).join(', ');
    const line = `${write(field)}: [${list}]`;
    if (!pair && !isInTable) return newField(body, top, line, lineEnd);
    if (!pair) {
      if (!table) return newField(body, top, `${TAXONOMIES}:${lineEnd}  ${line}`, lineEnd);
      if (table.flow) return newField(body, table, line, lineEnd);
      return insertion(table.range[0], line + lineEnd + indentationAt(body, table.range[0]));
    }
    if (isSeq(value) && value.flow) {
      return last ? insertion(last.range[1], `, ${list}`) : insertion(value.range[0] + 1, list);
    }
    if (isSeq(value) && last) {
      const dash = `${lineEnd}${indentationAt(body, value.range[0])}- `;
      const end = endOfLine(body, body.slice(0, last.range[1]).trimEnd().length);
      return insertion(end, tags.map((tag) => dash + write(tag)).join(''));
    }
    if (!isScalar(value) || declinesTags || value.value === true) throw notAList(field);
    const [start, end] = [value.range[0], body.slice(0, value.range[1]).trimEnd().length];
    if (end <= start) return insertion(body.indexOf(':', pair.key.range[1]) + 1, ` [${list}]`);
    const text = extendedString(textOf(value), [...known, ...tags], write, convention);
    return { start, end, text };
  }
  return { fields, tags: known, declinesTags, add };
}
