// Vouchers and the mail of booking systems say in their title what they are, and give one stay in labelled fields.
import type { ActionType } from '../../../booking/questions/facts.js';
import { fold } from '../../../booking/wording/fold.js';
import { cue } from '../../../booking/wording/patterns.js';
import type { LineScanner } from '../../../booking/wording/scan-line.js';
import { isHistory } from '../../../booking/wording/subject.js';
import type { Evidence } from '../../../mail/findings.js';
import type { Material, MaterialPart } from '../../../mail/material.js';
import { evidenceOf } from '../layout/clause.js';
import { asField } from '../layout/fields.js';
import { CANCELS_IN_PART } from '../requests/partial-cancellation.js';

export interface Title {
  type: ActionType;
  evidence: Evidence;
}

const TITLES: [ActionType, RegExp][] = [
  [
    'no_action',
    cue(
      "reviews?, rated, (?:arrivals?|departures?) (?:report|list), (?:tomorrow|today)'s (?:arrivals|departures), (?:daily|weekly|monthly) (?:report|summary|statement), performance, scorecard, abandoned",
      '点评, 评价, 评论, 问答, 预抵, [日周月]报, クチコミ, 口コミ, お客(?:さま|様)の声, レビュー, 到着予定一覧, รีวิว, ให้คะแนน, สรุปยอด, รายงานประจำ, 尚未订房',
    ),
  ],
  [
    'payment_notice',
    cue(
      '(?:payment|deposit) (?:received|advice|notice), (?:prepayment|remittance|payout) (?:advice|sent)',
      '[付拨汇收]款(?:完成)?通知, 已[拨汇]款, 到账通知, [入送]金(?:の(?:お知らせ|ご连络)|通知), แจ้ง(?:การ|รับ)?(?:ชำระ|โอน)',
    ),
  ],
  ['amend_booking', CANCELS_IN_PART],
  [
    'cancel_booking',
    cue(
      'cancell?ed, (?<!free )cancell?ation(?! polic| request| deadline), cxl, cnl',
      '(?<![可费免不])取消(?![政规条费期料申]), 订单关闭, キャンセル(?![料规待ポ]), ยกเลิก(?!ฟรี)',
    ),
  ],
  [
    'amend_booking',
    cue(
      'modif(?:y|ied|ication), mod, amend(?:ed|ment), changed?, updated, revis(?:ed|ion)',
      '[更修]改, [变変]更, [异異][动動], แก้ไข, เปลี่ยนแปลง',
    ),
  ],
  [
    'new_booking',
    cue(
      'new (?:hotel )?(?:booking|reservation|order), (?:direct|last minute) booking, (?<=[/:(] )new(?= (?:[/)]|$)), confirmed, (?:booking|reservation) confirmation, hotac order',
      '新[订规], 新预订, 预订单, 预订通知, 予约通知, 予约成立, 新着予约, จองใหม่, รายการใหม่',
    ),
  ],
];
const BOOKS = /^action: (?:new|book|commit|sell)\W*$/;
const A_MESSAGE = cue('messages?', '消息, 留言, 訊息, メッセージ, ข้อความ');
const FROM_A_GUEST = cue(
  'guest message, message from (?:a |your )?guest',
  '(?:客人|住客|旅客)的?(?:消息|留言|訊息), (?:様|ゲスト)からの?メッセージ, ข้อความจาก(?:ผู้เข้าพัก|ลูกค้า)',
);
const SYSTEM_SENDER =
  /^(?:.*[._-])?(?:no.?reply|do.?not.?reply|notif[a-z]*|notices?|automated|system|ebooking|reviews?|reports?|alerts?|engine|partners?)(?:[._+-].*)?@/i;
const SYSTEM_FOOTER = cue(
  'do not reply, powered by, (?:automatically|system|computer) generated, generated (?:by|automatically), automated (?:message|e mail|notification), extranet, dashboard, notification settings, view (?:booking|reservation), (?:supplier|hotel) portal, (?:is not |un)monitored, partner (?:portal|hub|central), end of message, all rights reserved',
  '©, 系统(?:自动|邮件|发送), 请勿(?:直接)?回复, 送信専用, 自动(?:配信|送信), 管理画面, (?:商家|前往)后台, 商家中心, 由系统, 通知设[定置], อีเมลอัตโนมัติ, ระบบพาร์ทเนอร์, ระบบอัตโนมัติ, ออกโดยระบบ, อย่าตอบกลับ',
);
/** People link to a site, and systems to a page of it. */
const DEEP_LINK = /https?:\/\/(?:(?:app|help|portal|partners?|suppliers?)\.|[\w.-]{4,80}\/[\w/?=-]{0,60}\d)/;
const TITLE_LINES = 3;
const LONGEST_TITLE = 70;
const FOOTER_LENGTH = 1500;

/** No person wrote it, so no afterthought hides in its prose. */
export function isFromSystem({ from, parts }: Material): boolean {
  const body = parts.find(({ kind }) => kind === 'body')?.text ?? '';
  const footer = fold(body.slice(-FOOTER_LENGTH));
  return SYSTEM_SENDER.test(from ?? '') || SYSTEM_FOOTER.test(footer) || DEEP_LINK.test(footer);
}

/** What the subject or the first lines of a system's mail say that it is, if they say one thing. */
export function titleOf(parts: MaterialPart[], scan: LineScanner): Title | null {
  for (const part of parts.filter(
    (each) => each.kind === 'body' || (each.kind === 'subject' && !isHistory(each)),
  )) {
    const lines = part.text.slice(0, FOOTER_LENGTH).split(/\n+/, TITLE_LINES);
    for (const line of lines.filter(
      (each) => part.kind === 'subject' || (each.length <= LONGEST_TITLE && !/[。，,]/.test(each)),
    )) {
      const { rest } = scan(fold(line));
      const [type, other] = typesNamedIn(rest);
      if (other && other !== 'new_booking' && !CANCELS_IN_PART.test(rest)) return null;
      if (type) return { type, evidence: evidenceOf(part, line) };
    }
  }
  return statedAction(parts);
}

function typesNamedIn(words: string): ActionType[] {
  return TITLES.filter(([, title]) => title.test(words)).map(([type]) => type);
}

/** "Action: Book", where a notice has one such field. */
function statedAction(parts: MaterialPart[]): Title | null {
  const body = parts.find(({ kind }) => kind === 'body');
  const lines = body?.text.slice(0, FOOTER_LENGTH).split('\n') ?? [];
  const [field, other] = lines
    .flatMap((line) => asField(line) ?? [])
    .filter(({ label }) => label === 'action');
  const words = fold(field?.text ?? '');
  const type = BOOKS.test(words) ? 'new_booking' : typesNamedIn(words)[0];
  return body && field && type && !other ? { type, evidence: evidenceOf(body, field.quote ?? '') } : null;
}

/** A guest's message comes with a copy of the booking that it is about. */
export function relaysMessage(mail: Material): boolean {
  const words = isFromSystem(mail) ? A_MESSAGE : FROM_A_GUEST;
  return mail.parts.some(({ kind, text }) => kind === 'subject' && words.test(fold(text)));
}
