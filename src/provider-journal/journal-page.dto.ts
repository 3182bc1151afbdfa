import { ApiProperty } from '@nestjs/swagger';
import { EnumField, IntegerField, TextField } from '../platform/http/fields.js';
import { PageMeta, PageQuery } from '../platform/http/paging.js';
import { RECORD_TYPES, type RecordType } from './journal-record.js';
import { JournalRecordDto } from './journal.dto.js';

const LARGEST_INTEGER = 2 ** 31 - 1;

export class JournalQuery extends PageQuery {
  @TextField({
    optional: true,
    minLength: 0,
    description: "Text within a record's content or event type. The case of ASCII letters is ignored",
  })
  search?: string;

  @IntegerField({ optional: true, min: 1, max: LARGEST_INTEGER }) attempt?: number;
  @EnumField(RECORD_TYPES, { optional: true }) record_type?: RecordType;

  @IntegerField({
    optional: true,
    min: 1,
    max: LARGEST_INTEGER,
    description:
      "With `locate_attempt` (1 when absent), asks for that record's place in `meta.located_offset`",
  })
  locate_sequence?: number;

  @IntegerField({ optional: true, min: 1, max: LARGEST_INTEGER }) locate_attempt?: number;
}

export class JournalPageRecordDto extends JournalRecordDto {
  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The earlier record that this event delivers again',
  })
  repeat_of!: number | null;

  @ApiProperty({ description: 'The first record of a stream that was rejoined' }) reconnect!: boolean;
}

export class JournalPageMeta extends PageMeta {
  @ApiProperty({ description: 'Records that pass the filters' }) total!: number;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The offset, under the filters, of the record asked for, or else of the first after it',
  })
  located_offset!: number | null;
}

export interface JournalPage {
  /** Fewer than `limit` when the records are very large; `meta.has_more` then says to go on. */
  data: JournalPageRecordDto[];
  meta: JournalPageMeta;
}
