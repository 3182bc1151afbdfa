/**
 * One piece of text that the agents may read and quote. Card data is already masked.
 * A table has a row on each line, with its cells joined by " | ", and a spreadsheet's dates are ISO dates.
 * Below a merged cell a date is repeated, and so is a room type for a room of its own.
 * Any other value leaves the cell empty.
 * Struck-out text reads `[struck: old text]`.
 */
export interface MaterialPart {
  /** What evidence names: `subject`, `body`, `quoted:1`, `forwarded:1`, `attachment:1`, `attachment:2/body`. */
  id: string;
  /** `body` is the newest text, `quoted` is reply history, and `forwarded` is a forward's or a nested mail's text. */
  kind: 'subject' | 'body' | 'quoted' | 'forwarded' | 'attachment';
  filename: string | null;
  text: string;
}

export interface UnreadMaterial {
  filename: string;
  reason: string;
  /** False for what cannot hold a booking, such as a signature's logo or an S/MIME signature. */
  may_matter: boolean;
}

/** What is left unread of a file whose name is known elsewhere. */
export type Omission = Omit<UnreadMaterial, 'filename'>;

/** An omission for each reason that applies. */
export function thatMayMatter(reasons: (string | false)[]): Omission[] {
  return reasons.filter((reason) => reason !== false).map((reason) => ({ reason, may_matter: true }));
}

export interface Material {
  from: string | null;
  /** Set when the headers show that a machine sent the mail in answer to another. */
  automatic: 'auto_reply' | 'bounce' | null;
  parts: MaterialPart[];
  unread: UnreadMaterial[];
}
