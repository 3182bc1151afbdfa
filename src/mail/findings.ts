/** Where a value comes from: one part of the material, and text quoted from it exactly. */
export interface Evidence {
  part: string;
  quote: string;
}

/** A finding about the mail. The run goes on; a blocking one sends it to `needs_review`. */
export interface Issue {
  code: string;
  severity: 'blocking' | 'advisory';
  message: string;
  field?: string;
  evidence?: Evidence;
}
