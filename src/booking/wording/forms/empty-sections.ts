// A digest has a heading for each kind of request, also where it has none of that kind.
import { fold } from '../fold.js';
import { anyOf, pattern, raw } from '../patterns.js';
import { AN_ACTION, type FormStep } from './rewrite.js';

const HEADING = raw`^[\s■□●◆*#[【-]{0,4}${AN_ACTION}\s?${anyOf('bookings?, reservations?', '订单, 预订, 分')}?(?:\s?\(0\))?[\s】\]:]{0,3}`;
const NONE = raw`[\s(]{0,2}${anyOf('none, nil, no (?:entries|items|bookings)', '(?:该[当當]|該当)?なし, 暂?无, ไม่มี(?:รายการ)?')}[\s.。)]{0,2}$`;
const [IS_HEADING, IS_NONE, IS_BOTH] = [pattern(`${HEADING}$`), pattern(`^${NONE}`), pattern(HEADING + NONE)];

export const withoutEmptySections: FormStep = (lines) => {
  const folded = lines.map(fold);
  const isEmpty = (line: string, next = ''): boolean =>
    IS_BOTH.test(line) || (IS_NONE.test(next) && IS_HEADING.test(line));
  return lines.map((line, index) => (isEmpty(folded[index] ?? '', folded[index + 1]) ? '' : line));
};
