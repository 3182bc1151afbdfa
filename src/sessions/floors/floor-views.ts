import type { FloorEntity, MessageEntity } from '../session.entities.js';
import type { FloorDto, FloorSummaryDto, PageDto, TimelineFloorDto } from './floor.dto.js';

export function floorView(floor: FloorEntity): FloorDto {
  return {
    ...summaryOf(floor),
    session_id: floor.session_id,
    branch_id: floor.branch_id,
    parent_floor_id: floor.parent_floor_id,
    superseded_at: floor.superseded_at?.getTime() ?? null,
    superseded_by_floor_id: floor.superseded_by_floor_id,
    updated_at: floor.updated_at.getTime(),
  };
}

export function timelineView(floor: FloorEntity, messages: MessageEntity[]): TimelineFloorDto {
  const pages = messages.map(pageOf).sort((a, b) => a.page_no - b.page_no);
  return {
    ...summaryOf(floor),
    pages: pages.map((page) => ({ ...page, is_active: true })),
    active_pages: pages,
    active_page: null,
    messages: pages.flatMap((page) => page.messages),
    page_count: pages.length,
  };
}

function summaryOf({ id, floor_no, state, token_in, token_out, created_at }: FloorEntity): FloorSummaryDto {
  return { id, floor_no, state, token_in, token_out, created_at: created_at.getTime() };
}

function pageOf({ id, page_id, version, role, content }: MessageEntity): PageDto {
  return {
    id: page_id,
    page_no: role === 'user' ? 0 : 1,
    page_kind: role === 'user' ? 'input' : 'output',
    version,
    messages: [{ id, seq: 0, role, content, content_format: 'text' }],
  };
}
