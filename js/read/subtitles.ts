// SubRip and WebVTT. Cues are joined into paragraphs, since a phrase often runs over two.
import { decodeHTML } from 'entities/decode';
import { Block } from './block.js';
import { DocumentBuilder } from './builder.js';
import type { Job } from './job.js';
import { tiled } from './spans.js';
import type { Cue, FileDocument } from './types.js';

const TIME = /((?:\d{1,3}:){1,2}\d{1,2}(?:[.,]\d{1,3})?)/.source;
const TIMING = new RegExp(`^[ \\t]*${TIME}[ \\t]*--?>[ \\t]*${TIME}.*`, 'm');
/** What stands before a timing line and is not said: comments, styles, and the cue's name. */
const NOTES = /\n\n(?:NOTE|STYLE|REGION)\b[^]*|\n\n.*\n$|\n\d+ ?\n$/;
/** A ruby's reading goes with its tags. Other angle brackets are text. */
const TAG =
  /<rt>[^<>\n]*|<\/?(?:(?:[biusc]|em|strong|ruby|rt)(?:\.[^\s<>]*)?|(?:v|lang|font|span)\b[^<>\n]*|\d+:[\d:.]+)>|\{\\[^{}\n]*\}/gi;
/** A dash or chevrons mark a new speaker. */
const TURN = /^(?:-(?!\d)|>>+) */;
const LABEL = /^(\p{Lu}[\p{L}.'’-]*(?: [\p{Lu}\d(][\p{L}\d.'’/()-]*){0,3}): /u;
const SOUND = /(\[[^[\]]{1,40}\]|\([\p{Lu} ]{5,40}\)|^\([^()]{1,40}\)$)/u;
/** Chinese and Japanese put no space where a line ends. */
const UNSPACED = /^[\u3000-\u9fff\uff00-\uffef]{2}$/;

/** In seconds: a pause that ends a paragraph. */
const PAUSE = 2;
/** In characters: a paragraph this long ends with its sentence, and one twice as long at once. */
const PARAGRAPH = 500;

interface Line {
  text: string;
  speaker?: string;
  startsTurn: boolean;
  time: number;
  endTime: number;
}

const secondsOf = (time = '') =>
  time.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);

function* linesOf(source: string): Generator<Line> {
  const [, ...pieces] = source.replace(/\r\n?/g, '\n').split(TIMING);
  let previous: Line | undefined;
  for (let at = 0; at < pieces.length; at += 3) {
    const [time, endTime] = [secondsOf(pieces[at]), secondsOf(pieces[at + 1])];
    const piece = pieces[at + 2] ?? '';
    // The last cue has no name after it.
    const said = (at + 3 < pieces.length ? piece : `${piece}\n\n`).replace(NOTES, '');
    for (const raw of said.split('\n')) {
      const shown = decodeHTML(raw.replace(/<br ?\/?>/gi, ' ').replace(TAG, '')).trim();
      const text = shown.replace(TURN, '');
      // Captions that roll up show each line again in the next cue.
      if (!text || (text === previous?.text && time <= previous.endTime + 0.1)) {
        if (previous && text) previous.endTime = endTime;
        continue;
      }
      const speaker = /<v[.\w-]* ([^<>]+)>/.exec(raw)?.[1];
      yield (previous = { text, speaker, startsTurn: text !== shown, time, endTime });
    }
  }
}

/** Words before a colon are a speaker's name if they come again, or are in capitals. */
function withSpeakers(lines: Line[]): Line[] {
  const labels = lines.map(({ text }) => LABEL.exec(text)?.[1] ?? '');
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return lines.map((line, index) => {
    const speaker = labels[index];
    const isName = speaker && (counts.get(speaker) !== 1 || speaker === speaker.toUpperCase());
    return isName ? { ...line, speaker, text: line.text.slice(speaker.length + 2) } : line;
  });
}

export async function readSubtitles(
  source: string,
  job: Job,
  format: 'srt' | 'vtt',
): Promise<FileDocument> {
  if (/\S/.test(source) && !TIMING.test(source))
    throw job.damaged('it has no subtitle with a time');
  const builder = new DocumentBuilder(job);
  const cues: Omit<Cue, 'end'>[] = [];
  let block = new Block();
  let [speaker, previous]: [string?, Line?] = [];
  for (const line of withSpeakers([...linesOf(source)])) {
    const isNewSpeaker = line.speaker !== undefined && line.speaker !== speaker;
    const isPaused = line.time - (previous?.endTime ?? 0) > PAUSE;
    const isLong = block.text.length > (/[.!?。]$/.test(previous?.text ?? '') ? 1 : 2) * PARAGRAPH;
    if (isNewSpeaker || line.startsTurn || isPaused || isLong) {
      builder.add(block);
      block = new Block();
      await job.pause();
    }
    if (line.time !== previous?.time) {
      cues.push({ start: builder.nextOffset + block.text.length, time: line.time });
    }
    if (isNewSpeaker) block.write(`${(speaker = line.speaker)}:`, true);
    const runsOn = UNSPACED.test(`${previous?.text.at(-1)}${line.text[0]}`);
    line.text.split(SOUND).forEach((part, index) => {
      block.write(index === 0 && runsOn ? part : ` ${part}`, index % 2 === 1);
    });
    previous = line;
  }
  builder.add(block);
  const document = builder.finish(format, false);
  return { ...document, cues: tiled(cues, document.text.length) };
}
