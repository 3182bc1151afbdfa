import { CodedError } from '../platform/errors/errors.js';
import { bodyParts } from './body/body-parts.js';
import type { Body } from './body/read-body.js';
import type { DecodedMail, MailFile } from './decoding/decoded-mail.js';
import { signatureOf } from './documents/file-signature.js';
import { pictureMayMatter } from './documents/pictures.js';
import type { Reading } from './documents/reading.js';
import { LIMITS, limitExceeded, MEGABYTE } from './limits.js';
import type { MailReader } from './mail-reader.js';
import { MaterialBudget } from './material-budget.js';
import type { MaterialPart, Omission, UnreadMaterial } from './material.js';
import { READER_UNAVAILABLE } from './readers/reader-process.js';

export interface FileReport {
  /** The id of its text among the parts: `attachment:2`, or `attachment:2/attachment:1` for a file within it. */
  part: string;
  filename: string;
  sha256: string;
  /** `copy` has the same bytes as an earlier file. Null when it could not be read. */
  read_as: Reading['format'] | 'unpacked' | 'copy' | null;
}

export interface Attachments {
  files: FileReport[];
  parts: MaterialPart[];
  unread: UnreadMaterial[];
}

type PictureContext = Pick<Body, 'pictures' | 'relies_on_pictures'>;

const NO_PICTURES: PictureContext = { pictures: [], relies_on_pictures: false };
const IMAGE_NAME = /\.(?:png|jpe?g|gif|bmp|tiff?|webp|heic|svg|ico|emz|wmz)$/i;
const NO_BOOKING_TYPE = /(?:pkcs7|pgp)-signature$|pgp-keys$|vcard$|applefile$/;
const NO_BOOKING_NAME = /\.(?:p7s|vcf)$|^(?:signature\.asc|oledata\.mso)$/i;

/** Why a file is not even opened, if there is a reason. */
function reasonToPass(file: MailFile, body: PictureContext): Omission | null {
  const signature = signatureOf(file.bytes);
  const isNamedImage = file.contentType.startsWith('image/') || IMAGE_NAME.test(file.filename);
  if (signature === 'image' || (isNamedImage && !signature)) {
    const places = body.pictures
      .filter(({ content_id }) => content_id === file.contentId)
      .map(({ place }) => place);
    const may_matter = (places.length > 0 ? places : [undefined]).some((place) =>
      pictureMayMatter(file, place, body.relies_on_pictures),
    );
    return {
      reason: may_matter
        ? 'it is an image, and images are not read'
        : 'it is an image that looks like a logo or belongs to the history',
      may_matter,
    };
  }
  if (!signature && (NO_BOOKING_TYPE.test(file.contentType) || NO_BOOKING_NAME.test(file.filename))) {
    return { reason: 'it is a signature, a key or a contact card', may_matter: false };
  }
  if (/pkcs7-mime$|pgp-encrypted$/.test(file.contentType))
    return { reason: 'it is encrypted', may_matter: true };
  return file.bytes.length === 0
    ? { reason: 'it is empty', may_matter: !file.contentType.startsWith('text/') }
    : null;
}

/** Reads one mail's files and all that is nested in them, within the limits that hold for the mail as a whole. */
class AttachmentWalk {
  private readonly result: Attachments = { files: [], parts: [], unread: [] };
  private readonly budget = new MaterialBudget();
  private readonly opened = new Set<string>();
  private readonly deadline = Date.now() + LIMITS.allFilesSeconds * 1000;
  private unpackedBytes = 0;

  constructor(
    private readonly reader: MailReader,
    private readonly signal: AbortSignal,
    /** What a bounce returns is our own earlier mail, not a request. */
    private readonly nestedKind: 'forwarded' | 'quoted',
  ) {}

  finish(): Attachments {
    return { ...this.result, unread: [...this.result.unread, ...this.budget.leftOut] };
  }

  async readFiles(files: MailFile[], body: PictureContext, path: string[]): Promise<void> {
    for (const [index, file] of files.entries()) {
      const filePath = [...path, `attachment:${index + 1}`];
      const report: FileReport = {
        part: filePath.join('/'),
        filename: file.filename,
        sha256: file.sha256,
        read_as: null,
      };
      this.result.files.push(report);
      const reason = reasonToPass(file, body);
      if (reason) this.omit(file, [reason]);
      else if (file.isUnpacked) report.read_as = 'unpacked';
      else if (this.opened.has(file.sha256)) report.read_as = 'copy';
      else report.read_as = await this.tryToRead(file, filePath);
    }
  }

  private async tryToRead(file: MailFile, path: string[]): Promise<FileReport['read_as']> {
    try {
      if (this.opened.size >= LIMITS.openedFiles)
        throw limitExceeded('the mail has', LIMITS.openedFiles, 'documents');
      if (Date.now() > this.deadline)
        throw limitExceeded("the mail's files take", LIMITS.allFilesSeconds, 'seconds');
      this.opened.add(file.sha256);
      const reading = await this.reader.readDocument(file, this.signal);
      await this.take(reading, file, path);
      return reading.format;
    } catch (error) {
      this.signal.throwIfAborted();
      if (!(error instanceof CodedError) || error.code === READER_UNAVAILABLE) throw error;
      this.omit(file, [{ reason: error.message, may_matter: true }]);
      return null;
    }
  }

  private async take(reading: Reading, file: MailFile, path: string[]): Promise<void> {
    if ('text' in reading) {
      const kind = this.nestedKind === 'quoted' ? 'quoted' : 'attachment';
      this.addPart({ id: path.join('/'), kind, filename: file.filename, text: reading.text });
      return this.omit(file, reading.omissions);
    }
    const files = reading.format === 'mail' ? reading.mail.files : reading.files;
    this.unpackedBytes += files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (path.length > LIMITS.containerDepth)
      throw limitExceeded('it is nested', LIMITS.containerDepth, 'levels deep');
    if (this.unpackedBytes > LIMITS.unpackedBytes)
      throw limitExceeded("the mail's files unpack to", LIMITS.unpackedBytes / MEGABYTE, 'MB');
    if (this.result.files.length + files.length > LIMITS.archiveEntries)
      throw limitExceeded("the mail's files hold", LIMITS.archiveEntries, 'entries');
    const body = reading.format === 'mail' ? await this.takeMail(reading.mail, file, path) : NO_PICTURES;
    await this.readFiles(files, body, path);
  }

  /** A nested mail reads as it would if it had been forwarded in the body. */
  private async takeMail(mail: DecodedMail, file: MailFile, path: string[]): Promise<Body> {
    const body = await this.reader.readBody(mail, this.signal);
    const { from, subject } = mail.envelope;
    const heading = [
      from && `From: ${from}`,
      mail.localDate && `Date: ${mail.localDate}`,
      subject && `Subject: ${subject}`,
    ]
      .filter(Boolean)
      .join('\n');
    const parts = bodyParts(body);
    const own = parts.find(({ kind }) => kind === 'body');
    const first = { id: 'body', kind: 'body', text: `${heading}\n\n${own?.text ?? ''}`.trim() };
    for (const { id, kind, text } of [first, ...parts.filter((part) => part !== own)]) {
      this.addPart({
        id: [...path, id].join('/'),
        kind: kind === 'quoted' ? kind : this.nestedKind,
        filename: file.filename,
        text,
      });
    }
    this.omit(file, [...mail.unread, ...body.unread]);
    return body;
  }

  private addPart(part: MaterialPart): void {
    this.result.parts.push(...this.budget.fit(part));
  }

  private omit({ filename }: MailFile, omissions: Omission[]): void {
    this.result.unread.push(...omissions.map(({ reason, may_matter }) => ({ filename, reason, may_matter })));
  }
}

export async function readAttachments(
  reader: MailReader,
  mail: DecodedMail,
  body: PictureContext,
  signal: AbortSignal,
): Promise<Attachments> {
  const walk = new AttachmentWalk(
    reader,
    signal,
    mail.envelope.automatic === 'bounce' ? 'quoted' : 'forwarded',
  );
  await walk.readFiles(mail.files, body, []);
  return walk.finish();
}
