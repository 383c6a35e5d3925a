declare module 'bibtex-parse' {
  export type Value =
    | { datatype: 'concatinate'; value: Value[] }
    | { datatype: 'identifier' | 'braced' | 'quoted' | 'number' | 'null'; value: unknown };

  export type Item =
    | { itemtype: 'entry'; key: string | null; fields: (Value & { name: string })[]; raw: string }
    | ({ itemtype: 'string'; name: string } & Value)
    | { itemtype: 'comment' | 'preamble' };

  const bibtex: { parse(source: string): Item[] };
  export default bibtex;
}
