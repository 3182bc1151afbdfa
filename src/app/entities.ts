import { AuditEventEntity } from '../audit/audit-event.entity.js';
import { ApiKeyEntity } from '../auth/api-key.entity.js';
import { HotelEntity, HotelVersionEntity } from '../hotel-scope/hotel.entity.js';
import { JobLaneEntity } from '../platform/jobs/job-lane.entity.js';
import { JournalRecordEntity, ProviderAttemptEntity } from '../provider-journal/journal.entity.js';
import { STATE_ENTITIES } from '../session-state/state.entities.js';
import { SESSION_ENTITIES } from '../sessions/session.entities.js';

/** One for each table. They map columns only; constraints, indexes and policies live in `migrations/`. */
export const ENTITIES = [
  JobLaneEntity,
  ApiKeyEntity,
  AuditEventEntity,
  HotelEntity,
  HotelVersionEntity,
  ProviderAttemptEntity,
  JournalRecordEntity,
  ...SESSION_ENTITIES,
  ...STATE_ENTITIES,
];
