import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseToml } from '../../front-matter/toml.js';
import { parseYaml } from '../../front-matter/yaml.js';

const CONFIGURATIONS = [
  'hugo.toml',
  'hugo.yaml',
  'config.toml',
  'config.yaml',
  '_config.yml',
  'mkdocs.yml',
];

/** What a generator's configuration in `folder` calls the site. */
export function configuredNames(folder: string): string[] {
  return CONFIGURATIONS.flatMap((name) => {
    try {
      const parse = name.endsWith('.toml') ? parseToml : parseYaml;
      const source = readFileSync(join(folder, name), 'utf8');
      const { fields } = parse(source, { field: 'tags', splitsAtSpaces: false });
      return [fields.title, fields.site_name].filter((title) => typeof title === 'string');
    } catch {
      // Most of these files are absent, and a faulty one is for its generator to report.
      return [];
    }
  });
}
