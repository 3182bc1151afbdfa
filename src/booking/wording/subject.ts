import type { MaterialPart } from '../../mail/material.js';
import { fold } from './fold.js';

/** A reply's subject is its thread's old subject, so it is history and not news. */
export function isReplySubject(subject: string): boolean {
  return /^\s*(?:\[[^\]]{0,30}\]\s*)?(?:res?|aw|antw|odp|sv|回复|答复|回信|返信|ตอบกลับ|ตอบ)\s?(?:\[\d+\])?:/.test(
    fold(subject.slice(0, 80)),
  );
}

export function isHistory({ kind, text }: MaterialPart): boolean {
  return kind === 'quoted' || (kind === 'subject' && isReplySubject(text));
}
