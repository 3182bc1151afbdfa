import type { DecodedMail, MailFile } from '../decoding/decoded-mail.js';
import type { Omission } from '../material.js';

export interface DocumentText {
  text: string;
  omissions: Omission[];
}

/** What a file turned out to be. A file that cannot be read at all throws instead. */
export type Reading =
  | ({ format: 'spreadsheet' | 'csv' | 'word' | 'rtf' | 'pdf' | 'html' | 'text' } & DocumentText)
  | { format: 'mail'; mail: DecodedMail }
  | { format: 'archive'; files: MailFile[] };
