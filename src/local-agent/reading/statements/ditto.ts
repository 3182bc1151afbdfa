// The words with which a booking takes its dates or its rooms from the one before it.
import { cue } from '../../../booking/wording/patterns.js';

export const SAME_DATES = cue(
  'same (?:dates?|period|nights)(?! as (?:last|previous))',
  '日期(?:同上|相同|一样), 同样的?日期, 同[じ一]?日程, วัน(?:ที่)?เดียวกั[นบ]',
);
export const SAME_ROOMS = cue(
  'same (?:(?:two|three|2|3) )?(?:rooms?|room types?|type of room)(?! (?:as (?:last|previous|in 20)|rate|number))',
  '房[型间]?(?:和间数)?都?(?:同上|相同|一样), 同样的?房[型间], 房同[^,。]{1,5}一样, 同じお?(?:部屋|タイプ), ห้อง(?:แบบ|ประเภท)?เดียวกัน',
);
/** Whichever of them it lacks. */
export const DITTO = cue('ditto, (?:same )?as above', '同上, 〃, เหมือน(?:ด้าน|ข้าง)บน');
