import type { components, operations } from './schema';

type Schemas = components['schemas'];

export type Caller = Schemas['CallerDto'];
export type Permission = Caller['permissions'][number];

export type StageName = Schemas['StageName'];
export type RunStatus = Schemas['RunStatus'];
export type StageStatus = Schemas['StageStatus'];
export type ReplayQuery = NonNullable<operations['Replays_list']['parameters']['query']>;
export type ReplaySummary = Schemas['ReplaySummaryDto'];
export type Replay = Schemas['ReplayDto'];
export type AcceptedReplay = Schemas['AcceptedReplayDto'];
export type StageState = Schemas['StageStateDto'];
export type RerunRequest = Schemas['RerunRequestDto'];
export type StageComparison = Schemas['StageComparisonDto'];

export type Entry = Schemas['EntryDto'];
export type Issue = Schemas['StageIssueDto'];
export type Evidence = Schemas['StageEvidenceDto'];

export type Exchange = Schemas['ProviderExchangeDto'];
export type Attempt = Schemas['ProviderAttemptDto'];
export type TraceStep = Schemas['TraceStep'];
export type JournalQuery = NonNullable<operations['Evidence_journal']['parameters']['query']>;
export type JournalRecord = Schemas['JournalPageRecordDto'];
export type RecordType = JournalRecord['record_type'];
export type RecordPlace = Pick<JournalRecord, 'attempt' | 'delivery_sequence'>;

export type TaskCard = Schemas['TaskCardDto'];
export type OrderTask = Schemas['OrderTaskDto'];
export type Booking = Schemas['BookingDto'];

export type ErrorAnswer = Schemas['ErrorAnswerDto'];
