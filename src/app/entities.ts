import { AuditEventEntity } from '../audit/audit-event.entity.js';
import { ApiKeyEntity } from '../auth/api-key.entity.js';
import { BOOKING_ENTITIES } from '../booking/booking.entities.js';
import { HotelEntity, HotelVersionEntity } from '../hotel-scope/hotel.entity.js';
import { PendingUploadEntity } from '../mail/source/pending-upload.entity.js';
import { SourceMessageEntity } from '../mail/source/source-message.entity.js';
import { JobLaneEntity } from '../platform/jobs/job-lane.entity.js';
import { RunEntity } from '../processing/runs/run.entity.js';
import { SnapshotEntity } from '../processing/runs/snapshot.entity.js';
import { JournalRecordEntity, ProviderAttemptEntity } from '../provider-journal/journal.entity.js';
import { ReplayEntity } from '../replay/replay.entity.js';
import { STATE_ENTITIES } from '../session-state/state.entities.js';
import { SESSION_ENTITIES } from '../sessions/session.entities.js';

/** One for each table. They map columns only; constraints, indexes and policies live in `migrations/`. */
export const ENTITIES = [
  JobLaneEntity,
  ApiKeyEntity,
  AuditEventEntity,
  HotelEntity,
  HotelVersionEntity,
  SourceMessageEntity,
  PendingUploadEntity,
  RunEntity,
  SnapshotEntity,
  ReplayEntity,
  ProviderAttemptEntity,
  JournalRecordEntity,
  ...SESSION_ENTITIES,
  ...STATE_ENTITIES,
  ...BOOKING_ENTITIES,
];
