// Saved mail: RFC 5322 with MIME.
import PostalMime, { type Email } from 'postal-mime';
import { checkTextLength } from '../limits.js';
import { headOf } from './formats.js';
import type { Job } from './job.js';
import { readText } from './text.js';
import type { FileDocument } from './types.js';

const FIRST_HEADER = /^(?:\uFEFF|ï»¿)?(?:[\w-]+:|From )/;
/** What mail programs put before the subject of a reply or a forwarded message. */
const PREFIXES = /^(?:(?:re|fwd?|aw|wg|sv|tr|rv|enc|antw)(?:\[\d+\])? ?: *)+/i;
/** Calendars, signatures and the like, which no sender thinks of as an attachment. */
const NO_DOCUMENT = /^(?:image|audio|video)\/|signature|calendar|vcard|pgp-keys/;

/**
 * The plain text keeps the lines of a greeting or a signature apart, so it is the first choice.
 * Some senders make it a stub that points to the HTML.
 */
async function bodyOf({ text = '', html }: Email, subject: string, job: Job) {
  if (html) {
    const { readWholeHtml } = await job.load(import('./html/whole.js'));
    const page = await readWholeHtml(html, job, 'eml', subject);
    const shown = text.replace(/https?:\S+|\s+/g, ' ');
    if (2 * shown.length < page.text.length - subject.length) return page;
  }
  checkTextLength(text.length + subject.length, job.subject);
  const document = readText(`${subject}\n\n${text.trim()}`.trim());
  const title = subject ? document.paragraphs?.shift() : undefined;
  return { ...document, headings: title ? [{ ...title, level: 0 }] : [] };
}

export async function readMail(source: Uint8Array | string, job: Job): Promise<FileDocument> {
  // The parser would take a first paragraph of prose for headers.
  const head = typeof source === 'string' ? source : headOf(source);
  if (!FIRST_HEADER.test(head)) throw job.damaged('it does not start like a mail');
  const mail = await PostalMime.parse(source).catch((cause: unknown) => {
    throw job.damaged('its parts cannot be told apart', cause);
  });
  const subject = (mail.subject ?? '').replace(/\s+/g, ' ').trim().replace(PREFIXES, '');
  const unreadParts = mail.attachments.flatMap(({ filename, mimeType }) =>
    NO_DOCUMENT.test(mimeType) ? [] : (filename ?? mimeType),
  );
  return {
    ...(await bodyOf(mail, subject, job)),
    format: 'eml',
    ...(subject && { title: subject }),
    ...(unreadParts.length > 0 && { unreadParts }),
  };
}
