import { getStaticTOMLValue, parseTOML, type AST } from 'toml-eslint-parser';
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

/** The table in which Zola keeps a page's tags. */
const TAXONOMIES = 'taxonomies';

const pathOf = ({ key }: AST.TOMLKeyValue | AST.TOMLTable) => getStaticTOMLValue(key).join('.');

function textOf(node: AST.TOMLContentNode | undefined, body: string): string {
  if (node?.type !== 'TOMLValue') return '';
  return node.kind === 'string' ? node.value : body.slice(...node.range);
}

/** Each assignment with its whole dotted path. */
function* assignments(
  nodes: (AST.TOMLKeyValue | AST.TOMLTable)[],
  prefix = '',
): Generator<[path: string, value: AST.TOMLContentNode]> {
  for (const node of nodes) {
    const path = prefix + pathOf(node);
    if (node.type === 'TOMLTable') yield* assignments(node.body, `${path}.`);
    else if (node.value.type === 'TOMLInlineTable') yield* assignments(node.value.body, `${path}.`);
    else yield [path, node.value];
  }
}

export function parseToml(body: string, convention: Convention): Block {
  const { field } = convention;
  const nodes = parseTOML(body.replace(/\r(?!\n)/g, '\n')).body[0].body;
  const all = [...assignments(nodes)];
  const [, value] =
    all.find(([path]) => isNamed(path, field) || isNamed(path, `${TAXONOMIES}.${field}`)) ?? [];
  const known =
    value?.type === 'TOMLArray'
      ? value.elements.flatMap((node) => textOf(node, body).trim() || [])
      : tagsInString(textOf(value, body), convention);
  const others = all.filter(([, node]) => node !== value);
  const fields = Object.fromEntries(others.map(([path, node]) => [path, getStaticTOMLValue(node)]));

  function newField(line: string, lineEnd: string): Edit {
    const table = nodes.find((node) => node.type === 'TOMLTable' && pathOf(node) === TAXONOMIES);
    // After a table's heading, the line would belong to that table.
    const previous = table ?? nodes.findLast((node) => node.type === 'TOMLKeyValue');
    if (!previous) return insertion(0, line + lineEnd);
    return insertion(endOfLine(body, previous.range[1]), lineEnd + line);
  }

  function add(tags: string[], notation: Notation): Edit {
    const write = (tag: string) => quoted(tag, notation);
    const list = tags.map(write).join(', ');
    if (!value) return newField(`${field} = [${list}]`, notation.lineEnd);
    if (value.type === 'TOMLArray') {
      const last = value.elements.at(-1);
      return last ? insertion(last.range[1], `, ${list}`) : insertion(value.range[0] + 1, list);
    }
    if (value.type !== 'TOMLValue' || value.kind !== 'string') throw notAList(field);
    const [start, end] = value.range;
    return { start, end, text: extendedString(value.value, [...known, ...tags], write, notation) };
  }
  return { fields, tags: known, add };
}
