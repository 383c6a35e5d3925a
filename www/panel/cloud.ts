import { choose } from '../actions.js';
import { fill, h, svg } from '../dom.js';
import type { Phrase } from '../phrase.js';
import { chosen, type Analysis } from '../state.js';
import { CLOUD_FONT, CLOUD_WIDTH, layOutCloud } from './cloud-layout.js';
import { detail } from './detail.js';
import { phraseRow } from './list.js';

/** The cloud as a picture. `finish` adds what the page or a file needs to each phrase. */
export function cloudPicture(
  { phrases, language }: Pick<Analysis, 'phrases' | 'language'>,
  finish: (text: SVGElement, phrase: Phrase) => SVGElement,
): SVGElement {
  const { words, height } = layOutCloud(phrases);
  const texts = words.map(({ phrase, x, y, size, width }) => {
    const [atX, atY, fontSize, textLength] = [x, y, size, width].map((value) => value.toFixed(1));
    // textLength keeps the phrases apart where another font stands in.
    const attributes = { x: atX, y: atY, 'font-size': fontSize, textLength };
    return finish(svg('text', attributes, phrase.text), phrase);
  });
  const attributes = {
    viewBox: `0 0 ${CLOUD_WIDTH} ${height}`,
    lang: language,
    'font-family': CLOUD_FONT,
    'font-weight': 600,
    'text-anchor': 'middle',
  };
  return svg('svg', attributes, ...texts);
}

function asButton(element: SVGElement, phrase: Phrase): SVGElement {
  const onkeydown = (event: Event) => {
    if (!['Enter', ' '].includes((event as KeyboardEvent).key)) return;
    event.preventDefault();
    choose(phrase.text);
  };
  const attributes = {
    role: 'button',
    tabindex: 0,
    'data-tier': phrase.tier,
    'data-key': `cloud ${phrase.text}`,
    'aria-current': chosen()?.phrase === phrase,
    onclick: () => choose(phrase.text),
    onkeydown,
  };
  return fill(element, attributes, []);
}

export function cloud(analysis: Analysis): HTMLElement {
  const choice = chosen();
  const picture = cloudPicture(analysis, asButton);
  return h(
    'div',
    { class: 'cloud', translate: 'no' },
    fill(picture, { role: 'group', 'aria-label': 'Keyphrase cloud' }, []),
    choice &&
      h(
        'div',
        { class: 'card' },
        phraseRow(choice.phrase, 0),
        detail(analysis.document, choice.phrase, choice.mention),
      ),
  );
}
