// The words with which a mail names something only to say that it stays as it is.
import { anyOf, pattern, raw } from '../../../booking/wording/patterns.js';

const UNCHANGED = anyOf(
  'unchanged, unchgd?, unaffected, not affected, no (?:changes?|chg), as (?:it |they )?(?:is|are|was|booked|planned|before|normal|stands), go(?:es|ing)? ahead(?! and| with)',
  '不[变动受], 照[旧常留], 维持, 没有?变, そのまま, 予定[ど通], [变変]更(?:は|なし)',
);
const KEEPS = anyOf(
  "remains?, stands?, stays?, keep(?:ing|s)?, leave, (?:do not|don't|not to) (?:touch|cancel|change), (?:is|are) (?:fine|ok|perfect), same as",
  '不[要用][动改取], 保留, เดิม',
);

/** Says so outright. */
export const IS_UNCHANGED = pattern(UNCHANGED);
/** Also the everyday verbs, which have other uses too. */
export const IS_KEPT = pattern(`${UNCHANGED}|${KEEPS}`);

const END_KEPT = anyOf(
  "unchanged, unaffected, same, stays?, remains?, holds, as (?:before|booked|is), (?:does|do)(?: not|n't) (?:change|move), not (?:chang|affect)[a-z]+",
  '[不没][变动改], 不必, 照[旧原], 维持, 同じ, [そ░]のまま, [变変]更(?:なし|はあ), [变変][わえ][らりずな], (?<!จาก)เดิม, ไม่เปลี่ยน',
);
/** Stops at the end of the phrase, and at the other end's name. */
const GAP = raw`(?:(?!check|c/[io]|arriv|depart|入住|退房|チェック|เช็|เข้า|ออก|เป็น|ห้อง|rooms?|房[间型]|部屋|\b(?:to|but|and)\b)[^,;.。、]){0,24}?`;

function kept(latin: string, unspaced: string): RegExp {
  return pattern(raw`${anyOf(latin, unspaced)}${GAP}${END_KEPT}|same\s${anyOf(latin)}(?!\stime)`);
}

/** "Check-out stays as it is". */
export const END_IS_KEPT = {
  arrival: kept('arrival, arr, check in, c/i', '入住日期?, 到店日, 到着日, チェックイン, วันเข้า, เช็[คก]อิน'),
  departure: kept(
    'departure, dep, check out, c/o, leaving da(?:te|y)',
    '退房(?!改), 离店(?!改), 出[发発]日, チェックアウト(?![をに]), วันออก, กำหนดออก, ออก(?=วัน| ░), เอา[ท้]{0,2}[ทต]์',
  ),
};
