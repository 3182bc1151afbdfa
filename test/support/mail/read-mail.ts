import { MailReader } from '../../../src/mail/mail-reader.js';
import { assertIsMail } from '../../../src/mail/recognise-mail.js';
import { sha256Hex } from '../../../src/platform/hashing.js';
import { DecodedMails } from '../../../src/processing/stages/mail/decoded-mails.js';
import { MAIL_STAGES } from '../../../src/processing/stages/mail/index.js';

export const FIRST_UPLOAD = new Date('2027-06-01T20:00:00Z');

const reader = new MailReader();
const mails = new DecodedMails(reader);

afterAll(() => reader.onApplicationShutdown());

/** Takes a mail through the five mail stages, each seeing only the stored form of the earlier outputs. */
export async function readMail(bytes: Buffer) {
  assertIsMail(bytes);
  const outputs: Record<string, any> = {};
  const issues: any[] = [];
  const source = {
    id: 'source',
    sha256: sha256Hex(bytes),
    sizeBytes: bytes.length,
    firstReceivedAt: FIRST_UPLOAD,
  };
  const context: any = {
    run: { source, hotel: { time_zone: 'Asia/Bangkok' } },
    signal: new AbortController().signal,
    rawMail: async () => bytes,
    outputOf: (name: string) => outputs[name],
  };
  for (const stage of MAIL_STAGES.map((Stage) => new Stage(mails, reader))) {
    const result = JSON.parse(JSON.stringify(await stage.run(context)));
    outputs[stage.name] = result.output;
    issues.push(...(result.issues ?? []));
  }
  const { parts, unread } = outputs.material_assembly;
  return {
    outputs,
    issues,
    unread,
    headers: outputs.mime_decoding,
    text: outputs.body_extraction.text,
    parts: Object.fromEntries(parts.map(({ id, text }: any) => [id, text])),
    needsPerson: unread.some(({ may_matter }: any) => may_matter),
  };
}
