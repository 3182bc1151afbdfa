import { isReplySubject } from '../../mail/body/history-markers.js';
import type { MaterialPart } from '../../mail/material.js';

/** A reply's subject is its thread's old subject, so it is history and not news. */
export function isHistory({ kind, text }: MaterialPart): boolean {
  return kind === 'quoted' || (kind === 'subject' && isReplySubject(text));
}
