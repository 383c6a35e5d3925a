import { getStaticTOMLValue, parseTOML, type AST } from 'toml-eslint-parser';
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

const parsed = (text: string) => parseTOML(text.replace(/\r(?!\n)/g, '\n'));

/** A date stays as it is written, since an address follows its clock and not UTC. */
function dataOf(program: AST.TOMLProgram): Fields {
  const data = getStaticTOMLValue(program) as Fields;
  for (const [path, node] of assignments(program.body[0].body)) {
    if (node.type === 'TOMLValue' && 'datetime' in node && path in data) data[path] = node.datetime;
  }
  return data;
}

export const tomlData = (text: string) => dataOf(parsed(text));

export function parseToml(body: string, convention: Convention): Block {
  const { field, isTaxonomy } = convention;
  const program = parsed(body);
  const [nodes, data] = [program.body[0].body, dataOf(program)];
  const at = (name: string) => [...assignments(nodes)].find(([path]) => isNamed(path, name));
  const [path, value] = (isTaxonomy ? undefined : at(field)) ?? at(`${TAXONOMIES}.${field}`) ?? [];
  const declinesTags = value?.type === 'TOMLValue' && value.value === false;
  const known =
    value?.type === 'TOMLArray'
      ? value.elements.flatMap((node) => textOf(node, body).trim() || [])
      : tagsInString(declinesTags ? '' : textOf(value, body), convention);

  function newField(line: string, lineEnd: string): Edit {
    const table = nodes.find((node) => pathOf(node) === TAXONOMIES);
    if (table?.type === 'TOMLKeyValue' && table.value.type === 'TOMLInlineTable') {
      return insertion(table.value.range[0] + 1, ` ${line}${table.value.body.length ? ',' : ' '}`);
    }
    if (isTaxonomy && !(TAXONOMIES in data)) {
      return insertion(body.length, `[${TAXONOMIES}]${lineEnd}${line}${lineEnd}`);
    }
    // After a table's heading, the line would belong to that table.
    const previous = table ?? nodes.findLast((node) => node.type === 'TOMLKeyValue');
    if (!previous) return insertion(0, line + lineEnd);
    const dotted = !table && TAXONOMIES in data ? `${TAXONOMIES}.` : '';
    return insertion(endOfLine(body, previous.range[1]), lineEnd + dotted + line);
  }

  function add(tags: string[], lineEnd: string): Edit {
    const list = tags.map(quoted).join(', ');
    if (!value) return newField(`${field} = [${list}]`, lineEnd);
    if (value.type === 'TOMLArray') {
      const last = value.elements.at(-1);
      return last ? insertion(last.range[1], `, ${list}`) : insertion(value.range[0] + 1, list);
    }
    if (value.type !== 'TOMLValue' || value.kind !== 'string') throw notAList(field);
    const [start, end] = value.range;
    const text = extendedString(value.value, [...known, ...tags], quoted, convention);
    return { start, end, text };
  }
  const fields = without(data, path?.split('.') ?? [TAXONOMIES, field]);
  return { fields, tags: known, declinesTags, add };
}
