import type { Body } from '../../../mail/body/read-body.js';
import type { Envelope } from '../../../mail/decoding/decoded-mail.js';
import type { Material, UnreadMaterial } from '../../../mail/material.js';
import type { Attachments } from '../../../mail/read-attachments.js';
import type { MailFormat } from '../../../mail/recognise-mail.js';

export interface MailOutputs {
  intake: {
    sha256: string;
    size_bytes: number;
    format: MailFormat;
    /** When the mail counts as written: ISO 8601 UTC. */
    mail_time: string;
    mail_time_source: 'date_header' | 'received_header' | 'first_upload';
    /** The day of `mail_time` in the hotel's time zone. */
    today: string;
    /** By the newest usable Received header. Older stored runs lack it. */
    received_at?: string | null;
  };
  mime_decoding: Envelope & {
    attachments: {
      filename: string;
      sha256: string;
      content_type: string;
      size_bytes: number;
      inline: boolean;
    }[];
    unread: UnreadMaterial[];
  };
  body_extraction: Body;
  attachment_extraction: Attachments;
  material_assembly: Material;
}
