import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../js/languages.ts';
import { addWords, fill, listed, press, sees, textsOf } from './support/page.js';
import { inEachBrowser } from './support/suite.js';

/** For each language: a text, its topic, the topic's letter in the index, and other words to add. */
const TEXTS = {
  zh: [
    '珊瑚礁正在消失\n\n珊瑚礁是许多海洋生物的家园。海水变暖的时候，珊瑚礁会失去藻类，慢慢变白。\n\n科学家在实验室里培育幼苗，希望珊瑚礁能够恢复。渔民也开始保护附近的海域。',
    '珊瑚礁',
    'S',
    '慢慢变白',
  ],
  ja: [
    'ワクチンの開発が進む\n\nワクチンは感染症を防ぐために使われます。大学の研究者は、新しいワクチンを三年かけて開発しました。\n\n来年の春には、全国の病院でワクチンを受けられるようになります。',
    'ワクチン',
    'わ',
    '来年の春',
  ],
  ko: [
    '지하철 요금이 오른다\n\n서울의 지하철은 매일 수백만 명이 이용한다. 시민들은 지하철을 타고 학교와 회사에 간다.\n\n시는 낡은 지하철의 안전을 위해 내년 봄부터 요금을 올리기로 했다.',
    '지하철',
    'ㅈ',
    '내년 봄',
  ],
  tr: [
    'İklim değişiyor\n\nİklim, tarımı ve şehirleri doğrudan etkiliyor. Bilim insanları iklim hakkında yeni bir rapor yayımladı.\n\nRapora göre iklim ısındıkça yaz ayları daha kurak geçecek ve çiftçiler daha az su bulacak.',
    'iklim',
    'İ',
    'daha kurak',
  ],
};

inEachBrowser('languages on the page', ({ openPage }) => {
  test('the menu has every language of the package', async () => {
    const [, ...names] = await textsOf(await openPage(), '#language option');
    assert.deepEqual(names, Object.values(LANGUAGES).sort());
  });

  for (const [language, [text, topic, letter, words]] of Object.entries(TEXTS)) {
    test(`${LANGUAGES[language]} is highlighted, added to, indexed and drawn`, async () => {
      const page = await openPage();
      const folded = (words) => words.toLocaleLowerCase(language);
      await fill(page, text);
      await sees(page, '#language option', new RegExp(`${LANGUAGES[language]} \\(auto\\)`));
      const phrase = (await listed(page)).find((each) => folded(each).includes(topic));
      await press(page, new RegExp(`^${phrase}$`), `.name[lang=${language}]`);
      const [current] = await textsOf(page, 'mark.current');
      assert.ok(folded(current).includes(topic));
      const overflow = await page.$eval('#text', (box) => box.scrollHeight - box.clientHeight);
      assert.ok(overflow <= 1, 'the marks do not wrap as the text does');

      await addWords(page, words);
      assert.deepEqual(await textsOf(page, 'mark.current'), [words]);

      await page.click('[value=index]');
      await sees(page, '.book-index > div', new RegExp(`^${letter}.*${topic.slice(1)}`));
      await page.click('[value=cloud]');
      await sees(page, '.cloud text', new RegExp(`^${words}$`));
      const fits = await page.$eval('.cloud svg', (cloud) => {
        const { x, width } = cloud.getBBox();
        return x >= 0 && x + width <= cloud.viewBox.baseVal.width;
      });
      assert.ok(fits);
    });
  }
});
