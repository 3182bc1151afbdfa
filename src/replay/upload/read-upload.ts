import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { ApiError, validationError } from '../../platform/errors/errors.js';
import {
  declaredLength,
  mediaTypeOf,
  MEGABYTE,
  readUpTo,
  uploadCut,
} from '../../platform/http/request-body.js';

export interface Upload {
  bytes: Buffer;
  filename?: string;
}

const MAX_MAIL_BYTES = 50 * MEGABYTE;
const MULTIPART_OVERHEAD_BYTES = 64 * 1024;
const RAW_TYPES = ['message/rfc822', 'application/vnd.ms-outlook', 'application/octet-stream'];

/** The mail's bytes, from the multipart field `file` or from a raw body. */
export async function readUpload(request: FastifyRequest): Promise<Upload> {
  if (declaredLength(request) > MAX_MAIL_BYTES + MULTIPART_OVERHEAD_BYTES) throw tooLarge();
  const mediaType = mediaTypeOf(request);
  if (mediaType === 'multipart/form-data') return readForm(request);
  if (RAW_TYPES.includes(mediaType)) return { bytes: await readUpTo(request.raw, MAX_MAIL_BYTES, tooLarge) };
  throw new ApiError(
    415,
    'unsupported_media_type',
    'Send the mail as the multipart field "file", or as the body with Content-Type: message/rfc822',
  );
}

function readForm({ raw, headers }: FastifyRequest): Promise<Upload> {
  return new Promise((resolve, reject) => {
    if (raw.destroyed) return reject(uploadCut());
    const form = openForm(headers as BusboyHeaders);
    const refuse = (error: Error): void => {
      raw.unpipe(form).resume();
      reject(error);
    };
    let upload: Promise<Upload> | undefined;
    form.on('file', (field, stream, filename) => {
      stream.on('error', () => refuse(malformedForm()));
      if (field !== 'file')
        return refuse(
          formFault(
            'unknownField',
            `${String(field).slice(0, 80)} is not a known field; the mail goes in "file"`,
          ),
        );
      if (upload) return refuse(formFault('oneFile', 'Send one file in each request'));
      upload = readUpTo(stream, MAX_MAIL_BYTES, tooLarge).then((bytes) => ({ bytes, filename }));
      upload.catch(refuse);
    });
    form.on('finish', () =>
      upload ? resolve(upload) : refuse(formFault('required', 'The form has no field "file"')),
    );
    form.on('error', () => refuse(malformedForm()));
    raw.on('error', () => refuse(uploadCut()));
    raw.pipe(form);
  });
}

function openForm(headers: BusboyHeaders): BusboyInstance {
  try {
    // Even a part without a file name is read as bytes: decoding it as text would change the mail.
    return new Busboy({ headers, isPartAFile: () => true });
  } catch {
    throw malformedForm();
  }
}

function formFault(code: string, message: string): ApiError {
  return validationError({ path: 'file', code, message });
}

function malformedForm(): ApiError {
  return formFault('malformedForm', 'The multipart form is malformed or cut short');
}

function tooLarge(): ApiError {
  return new ApiError(
    413,
    'payload_too_large',
    `The mail is too large: the limit is ${MAX_MAIL_BYTES / MEGABYTE} MB`,
  );
}
