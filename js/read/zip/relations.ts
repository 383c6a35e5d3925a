// How the parts of an Office file refer to each other: ECMA-376 part 2, section 6.5.
import { resolvePart, type Archive } from './archive.js';
import { visitMetadata } from './xml.js';

/** The parts that `part` refers to: by the relation's id, and by the last word of its type. */
export function relationsOf(archive: Archive, part: string): Map<string | undefined, string> {
  const relations = new Map<string | undefined, string>();
  const folderEnd = part.lastIndexOf('/') + 1;
  visitMetadata(archive, `${part.slice(0, folderEnd)}_rels/${part.slice(folderEnd)}.rels`, {
    open(tag) {
      const [id, type, target] = ['Id', 'Type', 'Target'].map((name) => tag.attribute(name));
      if (!type || !target) return;
      const path = resolvePart(part, target);
      relations.set(type.slice(type.lastIndexOf('/') + 1), path);
      if (id) relations.set(id, path);
    },
  });
  return relations;
}
