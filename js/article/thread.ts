// Tells a forum's thread, whose replies are its text, from an article with comments.
import { areAlike, boxesIn, classesOf, SHORTEST_ARTICLE, type Box } from './box.js';

/** The innermost wrapper of nearly all the prose of `box`. */
function bodyOf(box: Box): Box {
  const inner = box.children.find(({ prose }) => prose > box.prose * 0.9);
  return inner && inner.element.name !== 'p' ? bodyOf(inner) : box;
}

/** Replies are a page's text where nothing else is, or where the opening post is set just as they are. */
export function isThread(page: Box, comments: Set<Box>): boolean {
  const others = boxesIn(page, (box) => comments.has(box)).filter((box) => !comments.has(box));
  const commentProse = [...comments].reduce((sum, { prose }) => sum + prose, 0);
  const rest = page.prose - commentProse;
  if (rest < SHORTEST_ARTICLE) return commentProse > rest;
  const replies = [...comments].flatMap((box) => boxesIn(box)).filter(({ prose }) => prose > 0);
  const shape = ({ element }: Box) => `${element.name}.${element.attributes.class}`;
  const shapes = new Set(
    replies
      .map(bodyOf)
      .filter(({ element }) => element.attributes.class)
      .map(shape),
  );
  const beside = new Set([...comments].map(({ parent }) => parent));
  const [reply] = comments;
  const isOpening = (box: Box) =>
    beside.has(box.parent) &&
    classesOf(box.element).length > 0 &&
    !!reply &&
    areAlike(box.element, reply.element);
  return others.some(
    (box) =>
      /DiscussionForumPosting|QAPage/.test(box.element.attributes.itemtype ?? '') ||
      (box.prose > rest / 2 && (isOpening(box) || (bodyOf(box) === box && shapes.has(shape(box))))),
  );
}
