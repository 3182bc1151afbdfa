import { Module } from '@nestjs/common';
import { IdempotencyRecords } from './idempotency/idempotency-records.js';
import { Quotas } from './ledger/quotas.js';
import { StateLedger } from './ledger/state-ledger.js';
import { WriteRules } from './ledger/write-rules.js';
import { BuiltInNamespaces } from './namespaces/built-in-namespaces.js';
import { NamespaceRegistry } from './namespaces/namespace-registry.js';
import { FloorObservationController } from './observation/floor-observation.controller.js';
import { FloorObservationService } from './observation/floor-observation.service.js';
import { SessionObservationController } from './observation/session-observation.controller.js';
import { SessionObservationService } from './observation/session-observation.service.js';
import { PublicStateController } from './public/public-state.controller.js';
import { StateReadsService } from './public/state-reads.service.js';
import { StateWritesService } from './public/state-writes.service.js';
import { ReadBatches } from './reading/read-batches.js';

@Module({
  controllers: [PublicStateController, SessionObservationController, FloorObservationController],
  providers: [
    BuiltInNamespaces,
    NamespaceRegistry,
    Quotas,
    WriteRules,
    StateLedger,
    IdempotencyRecords,
    ReadBatches,
    StateReadsService,
    StateWritesService,
    SessionObservationService,
    FloorObservationService,
  ],
  exports: [BuiltInNamespaces, StateLedger, IdempotencyRecords],
})
export class SessionStateModule {}
