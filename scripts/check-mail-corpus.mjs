// Reads a folder of mail and compares it with the folder's expected.json. Needs a build.
// usage: node scripts/check-mail-corpus.mjs FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { MailReader } from '../dist/mail/mail-reader.js';
import { readAttachments } from '../dist/mail/read-attachments.js';
import { assertIsMail } from '../dist/mail/recognise-mail.js';

const reader = new MailReader();
const { signal } = new AbortController();
const collapsed = (text) => (text ?? '').replace(/\s+/g, ' ').trim();

async function faultsOf(bytes, { subject, from, attachments = [], bodyContains }) {
  assertIsMail(bytes);
  const mail = await reader.decode(bytes, signal);
  const body = await reader.readBody(mail, signal);
  await readAttachments(reader, mail, body, signal);

  const { envelope, files } = mail;
  const isListed = ({ filename, sha256 }) =>
    files.some((file) => (!filename || file.filename === filename) && (!sha256 || file.sha256 === sha256));
  return [
    subject !== undefined &&
      collapsed(envelope.subject) !== collapsed(subject) &&
      `subject is ${JSON.stringify(envelope.subject)}`,
    from !== undefined &&
      envelope.from?.toLowerCase() !== from.toLowerCase() &&
      `from is ${JSON.stringify(envelope.from)}`,
    ...attachments.map(
      (file) =>
        !isListed(file) && `attachment ${JSON.stringify(file.filename ?? file.sha256)} is missing or differs`,
    ),
    bodyContains !== undefined &&
      !collapsed(body.text).includes(collapsed(bodyContains)) &&
      `body lacks ${JSON.stringify(bodyContains)}`,
  ].filter(Boolean);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node scripts/check-mail-corpus.mjs FOLDER');
  process.exit(2);
}
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
// A mail with no expected values must still be read without an error.
const present = readdirSync(folder, { recursive: true }).filter((path) => /\.(?:eml|msg)$/.test(path));
const paths = new Set([...Object.keys(expected), ...present.map((path) => path.replaceAll(sep, '/'))]);

let failed = 0;
for (const path of paths) {
  const faults = await faultsOf(readFileSync(join(folder, path)), expected[path] ?? {}).catch((error) => [
    error.message,
  ]);
  for (const fault of faults) console.log(`${path}: ${fault}`);
  if (faults.length > 0) failed++;
}
console.log(`${paths.size - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || paths.size === 0 ? 1 : 0;
