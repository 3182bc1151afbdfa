import { attached, withFiles } from './eml.js';
import { readMail } from './read-mail.js';

/** What becomes of one attachment. */
export async function readFile(content: Buffer | string) {
  const { parts, unread, needsPerson } = await readMail(withFiles(attached('file.dat', content)));
  return {
    text: parts['attachment:1'],
    needsPerson,
    reasons: unread.map(({ reason }: any) => reason).join('; '),
  };
}
