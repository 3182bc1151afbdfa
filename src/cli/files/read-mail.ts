import { access, constants, readFile, stat } from 'node:fs/promises';
import { assertIsMail } from '../../mail/recognise-mail.js';
import { CodedError } from '../../platform/errors/errors.js';
import { fileProblem } from './file-problem.js';

const MAX_MAIL_BYTES = 50 * 1024 * 1024;

/** Checked here as on the server, so that the other files of a folder never leave this machine. */
export async function readMail(path: string): Promise<Buffer> {
  try {
    await access(path, constants.R_OK);
    const file = await stat(path);
    if (!file.isFile()) throw new CodedError('not_a_mail', 'This is not a regular file.');
    if (file.size > MAX_MAIL_BYTES) throw new CodedError('payload_too_large', 'A mail may be 50 MB at most.');
    const bytes = await readFile(path);
    assertIsMail(bytes);
    return bytes;
  } catch (error) {
    throw fileProblem('read', path, error);
  }
}
