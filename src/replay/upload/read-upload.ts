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

const MAX_FILE_BYTES = 50 * MEGABYTE;
const MULTIPART_OVERHEAD_BYTES = 64 * 1024;
const RAW_TYPES = ['message/rfc822', 'application/vnd.ms-outlook', 'application/octet-stream'];

/** The mail's bytes, from the multipart field `file` or from a raw body. */
export async function readUpload(request: FastifyRequest): Promise<Upload> {
  const mediaType = mediaTypeOf(request);
  if (mediaType === 'multipart/form-data') return (await readForm(request, 'file')).file;
  if (declaredLength(request) > MAX_FILE_BYTES) throw tooLarge();
  if (RAW_TYPES.includes(mediaType)) return { bytes: await readUpTo(request.raw, MAX_FILE_BYTES, tooLarge) };
  throw new ApiError(
    415,
    'unsupported_media_type',
    'Send the mail as the multipart field "file", or as the body with Content-Type: message/rfc822',
  );
}

/** Each of the named fields, once, and no other. */
export async function readForm<Field extends string>(
  request: FastifyRequest,
  ...fields: Field[]
): Promise<Record<Field, Upload>> {
  if (declaredLength(request) > fields.length * MAX_FILE_BYTES + MULTIPART_OVERHEAD_BYTES) throw tooLarge();
  const files = await receiveFiles(request, fields);
  const missing = fields.find((field) => !files.has(field));
  if (missing) throw formFault('required', `The form has no field "${missing}"`);
  const uploads = await Promise.all(fields.map(async (field) => [field, await files.get(field)]));
  return Object.fromEntries(uploads) as Record<Field, Upload>;
}

function receiveFiles(
  { raw, headers }: FastifyRequest,
  fields: string[],
): Promise<Map<string, Promise<Upload>>> {
  return new Promise((resolve, reject) => {
    if (raw.destroyed) return reject(uploadCut());
    const form = openForm(headers as BusboyHeaders);
    const refuse = (error: Error): void => {
      raw.unpipe(form).resume();
      reject(error);
    };
    const files = new Map<string, Promise<Upload>>();
    form.on('file', (field, stream, filename) => {
      stream.on('error', () => refuse(malformedForm()));
      if (!fields.includes(field)) {
        return refuse(
          formFault(
            'unknownField',
            `${String(field).slice(0, 80)} is not a known field; the form takes ${fields.join(' and ')}`,
          ),
        );
      }
      if (files.has(field)) return refuse(formFault('oneFile', `Send one ${field} in each request`));
      const upload = readUpTo(stream, MAX_FILE_BYTES, tooLarge).then((bytes) => ({ bytes, filename }));
      upload.catch(refuse);
      files.set(field, upload);
    });
    form.on('finish', () => resolve(files));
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
    `The file is too large: the limit is ${MAX_FILE_BYTES / MEGABYTE} MB`,
  );
}
