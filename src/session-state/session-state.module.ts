import { Module } from '@nestjs/common';
import { Quotas } from './ledger/quotas.js';
import { StateLedger } from './ledger/state-ledger.js';
import { WriteRules } from './ledger/write-rules.js';
import { BuiltInNamespaces } from './namespaces/built-in-namespaces.js';

@Module({
  providers: [BuiltInNamespaces, Quotas, WriteRules, StateLedger],
  exports: [BuiltInNamespaces, StateLedger],
})
export class SessionStateModule {}
