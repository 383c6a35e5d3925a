// What `keylight site` must know of a site generator.
import type { Convention, Fields } from '../../../front-matter/index.js';
import type { Project } from './project.js';

/** A file that may be a page. Both paths have forward slashes. */
export interface PageSource {
  /** From the project's root. */
  file: string;
  /** From the root of the site's content. */
  route: string;
  fields: Fields;
  hasFrontMatter: boolean;
  /** That front matter is YAML, from the file's first line on. */
  opensWithYaml?: boolean;
  hasTags: boolean;
}

/** What the generator makes of a file. */
export interface Placement {
  /** Below the site's base, and not yet encoded. Absent if only running the generator would tell. */
  url?: string;
  /** The page names its address itself, so `--permalink` does not apply. */
  hasOwnUrl?: boolean;
  /** Why the site does not publish it, as a noun phrase. */
  unpublished?: string;
  /** It shows other pages, so it gets no tags and is related to none. */
  isList?: boolean;
  /** Why tags must not be written into it, as a noun phrase. */
  locked?: string;
}

/** One project's rules. */
export interface Profile {
  title?: unknown;
  /** The address or path that the whole site stands under. */
  base?: unknown;
  convention?: Partial<Convention>;
  /** Tags that mean more than a subject here, and that no page may gain. */
  reservedTags?: string[];
  /** The file's route, or nothing if its path shows that it is no page. */
  routeOf(file: string): string | undefined;
  /** Nothing, if the file is no page after all. */
  place(source: PageSource): Placement | undefined | Promise<Placement | undefined>;
}

/** Gives the profile if the project is this generator's. `field` is where tags go. */
export type Generator = (project: Project, field: string) => Profile | undefined;

export const DRAFT = 'draft';
export const FUTURE = 'future date';
/** A list in the page would take the place of the one that it inherits. */
export const INHERITS_TAGS = 'inherits its tags';
