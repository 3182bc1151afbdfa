import type { Issue } from '../../../mail/findings.js';
import type { UnreadMaterial } from '../../../mail/material.js';

/** Advisory here: `booking_validation` decides whether a booking may depend on what was not read. */
export function unreadIssues(unread: UnreadMaterial[]): Issue[] {
  return unread.map(({ filename, reason, may_matter }) => ({
    code: may_matter ? 'material_unread' : 'material_ignored',
    severity: 'advisory',
    message: `${filename}: ${reason}`,
  }));
}
