import type { DecodedMail, MailFile } from '../decoding/decoded-mail.js';
import type { UnreadMaterial } from '../material.js';

export type Omission = Omit<UnreadMaterial, 'filename'>;

export interface DocumentText {
  text: string;
  omissions: Omission[];
}

/** What a file turned out to be. A file that cannot be read at all throws instead. */
export type Reading =
  | ({ format: 'spreadsheet' | 'csv' | 'word' | 'rtf' | 'pdf' | 'html' | 'text' } & DocumentText)
  | { format: 'mail'; mail: DecodedMail }
  | { format: 'archive'; files: MailFile[] };
