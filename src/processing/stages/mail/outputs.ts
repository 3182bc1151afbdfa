import type { Material } from '../../../mail/material.js';

export interface MailOutputs {
  intake: {
    sha256: string;
    size_bytes: number;
    /** When the mail counts as received: ISO 8601 UTC. */
    mail_time: string;
    mail_time_source: 'date_header' | 'received_header' | 'first_upload';
    /** The day of `mail_time` in the hotel's time zone. */
    today: string;
  };
  mime_decoding: {
    subject: string | null;
    from: string | null;
    message_id: string | null;
    in_reply_to: string | null;
    references: string[];
    attachments: { filename: string; sha256: string }[];
  };
  body_extraction: { text: string };
  attachment_extraction: object;
  material_assembly: Material;
}
