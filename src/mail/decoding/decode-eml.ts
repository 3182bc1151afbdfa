import libmime from 'libmime';
import type { UnreadMaterial } from '../material.js';
import { LIMITS, limitExceeded, unreadable } from '../limits.js';
import { signatureOf } from '../documents/file-signature.js';
import { decodeHtml, decodeText } from '../text/decode-text.js';
import { bodyCharsetOf } from './body-charset.js';
import { mailFile, type BodyPiece, type DecodedMail, type MailFile } from './decoded-mail.js';
import { deliveryTimeOf, envelopeOf } from './envelope.js';
import { decodeRawBytes, decodeWords, parameterOf } from './header-text.js';
import { wellFormed } from './mail-head.js';
import { localMailDate } from './mail-date.js';
import { contentOf, splitMime, type MimePart } from './mime-tree.js';
import { unpackTnef } from './tnef.js';
import { withUuencodedFiles } from './uuencode.js';

interface Content {
  body: BodyPiece[];
  files: MailFile[];
}

/** Further versions of the body, for watches and the like. */
const SPARE_VERSION = /^text\/(?:watch-html|x-amp-html|enriched|richtext)$/;

function filenameOf({ headers }: MimePart, charset: string | null): string | undefined {
  const named = (header: string, parameter: string): string | undefined =>
    parameterOf(decodeRawBytes(headers.get(header)?.[0] ?? '', charset), parameter);
  const name = named('content-disposition', 'filename') || named('content-type', 'name');
  return name && decodeWords(name, charset);
}

/** Undefined for a part that a mail program would not show as text. */
function bodyPieceOf({ node }: MimePart, bytes: Buffer, mailCharset: string | null): BodyPiece | undefined {
  const type = node.contentType || 'text/plain';
  if (node.disposition === 'attachment' || !/^text(?:\/plain|\/html|\/?$)/.test(type) || signatureOf(bytes))
    return undefined;
  const labels = [node.charset || null, mailCharset];
  if (type === 'text/html') return { type: 'html', text: decodeHtml(bytes, ...labels), version: 'both' };
  const text = decodeText(bytes, ...labels);
  return {
    type: 'plain',
    text: node.flowed ? libmime.decodeFlowed(text, node.delSp) : text,
    version: 'both',
  };
}

function leafContent(part: MimePart, mailCharset: string | null): Content {
  const { node, headers } = part;
  const contentType = node.contentType || 'text/plain';
  const charset = node.charset || null;
  const filename = filenameOf(part, mailCharset);
  const bytes = contentOf(part);
  const piece = filename ? undefined : bodyPieceOf(part, bytes, mailCharset);
  if (piece) return { body: [piece], files: [] };

  const isAttached = node.disposition === 'attachment';
  const contentId = headers.get('content-id')?.[0] ?? null;
  const isInline = !isAttached && (node.disposition === 'inline' || contentId !== null);
  const name =
    filename || `unnamed.${contentType === 'message/rfc822' ? 'eml' : libmime.detectExtension(contentType)}`;
  return { body: [], files: [mailFile(name, bytes, { contentType, charset, contentId, isInline })] };
}

const hasHtml = ({ body }: Content): boolean => body.some((piece) => piece.type === 'html');

function asVersion(body: BodyPiece[], version: 'plain' | 'rich'): BodyPiece[] {
  return body.map((piece) => (piece.version === 'both' ? { ...piece, version } : piece));
}

/** A multipart whose parts were not found has a wrong or missing boundary: the first likely line stands in. */
async function recoveredContent(part: MimePart, charset: string | null): Promise<Content> {
  const bytes = contentOf(part);
  const boundary = /^--([!#-~]{1,70})\r?\ncontent-/im.exec(bytes.toString('latin1'))?.[1];
  const type = boundary ? `${part.node.contentType}; boundary="${boundary}"` : 'text/plain';
  const [root] = await splitMime(Buffer.concat([Buffer.from(`Content-Type: ${type}\r\n\r\n`), bytes]));
  return root && (root.children.length > 0 || !boundary)
    ? collect(root, charset, false)
    : asText(bytes, charset);
}

function asText(bytes: Buffer, charset: string | null): Content {
  return { body: [{ type: 'plain', text: decodeText(bytes, charset), version: 'both' }], files: [] };
}

async function collect(part: MimePart, charset: string | null, mayRecover = true): Promise<Content> {
  if (!part.node.multipart) return leafContent(part, charset);
  if (part.children.length === 0)
    return mayRecover ? recoveredContent(part, charset) : asText(contentOf(part), charset);

  const isAlternative = part.node.multipart === 'alternative';
  const children = part.children.filter(
    ({ node }) => !(isAlternative && SPARE_VERSION.test(node.contentType || '')),
  );
  const contents = await Promise.all(children.map((child) => collect(child, charset, mayRecover)));
  const hasVersions = isAlternative && contents.some(hasHtml) && !contents.every(hasHtml);
  return {
    body: contents.flatMap((each) =>
      hasVersions ? asVersion(each.body, hasHtml(each) ? 'rich' : 'plain') : each.body,
    ),
    files: contents.flatMap((each) => each.files),
  };
}

/** Outlook moves the formatted body and all the files into winmail.dat, and leaves a plain copy outside. */
function withTnefUnpacked(content: Content): Content {
  let { body } = content;
  const files = content.files.flatMap((file) => {
    const inner = signatureOf(file.bytes) === 'tnef' ? unpackTnef(file.bytes) : null;
    if (!inner) return file;
    const rich = inner.body.filter((piece) => piece.type === 'html');
    if (body.every((piece) => !piece.text.trim())) body = inner.body;
    else if (rich.length > 0 && !hasHtml({ body, files: [] }))
      body = [...asVersion(body, 'plain'), ...asVersion(rich, 'rich')];
    return [{ ...file, isUnpacked: true }, ...inner.files];
  });
  return { body, files };
}

/** Some programs give the body a file name. With no other body, an opening text part is it. */
function withNamedBody(content: Content, parts: MimePart[], charset: string | null): Content {
  const first = parts.find(({ node }) => !node.multipart);
  const [file, ...others] = content.files;
  const piece = content.body.length === 0 && first && file && bodyPieceOf(first, file.bytes, charset);
  return piece ? { body: [piece], files: [{ ...file, isUnpacked: true }, ...others] } : content;
}

/** Many senders forget the last boundary, but only a mail that was cut off also stops within a line. */
function missingEnd(root: MimePart, mail: Buffer): UnreadMaterial[] {
  const boundary = root.children.length > 0 && root.node._boundary;
  if (!boundary || mail.includes(`--${boundary.toString('latin1')}--`, 0, 'latin1')) return [];
  const reason = 'the mail ends before its last MIME boundary, so it may have been cut off';
  return [{ filename: 'end of the mail', reason, may_matter: mail.at(-1) !== 0x0a }];
}

export async function decodeEml(saved: Buffer): Promise<DecodedMail> {
  const mail = wellFormed(saved);
  const parts = await splitMime(mail);
  const [root] = parts;
  if (!root) throw unreadable('it is empty');
  const charset = bodyCharsetOf(parts);
  const content = withNamedBody(await collect(root, charset), parts, charset);
  const { body, files } = withTnefUnpacked(withUuencodedFiles(content));
  if (files.length > LIMITS.mimeParts) throw limitExceeded('the mail has', LIMITS.mimeParts, 'attachments');
  return {
    envelope: envelopeOf(root.headers, charset),
    deliveryTime: deliveryTimeOf(root.headers),
    body,
    files,
    localDate: localMailDate(root.headers.get('date')?.[0]),
    unread: missingEnd(root, mail),
  };
}
