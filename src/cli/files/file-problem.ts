import { CodedError, codeOf, messageOf } from '../../platform/errors/errors.js';

const ADVICE: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is not a folder. Check the path',
  EEXIST: 'a file of that name exists. Choose another name',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission denied. Check its owner and mode',
  EROFS: 'the disk is read-only. Choose another place',
  ENOSPC: 'the disk is full. Free some space',
};

export function fileProblem(verb: 'read' | 'write', path: string, error: unknown): CodedError {
  if (error instanceof CodedError) return error;
  const reason = ADVICE[codeOf(error) ?? ''] ?? messageOf(error);
  return new CodedError(`cannot_${verb}`, `Cannot ${verb} ${path}: ${reason}.`);
}
