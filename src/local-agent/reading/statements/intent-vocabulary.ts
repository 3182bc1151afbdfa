// Matched against a clause whose dates, rooms and references are blanked out as ░.
import type { ActionType } from '../../../booking/questions/facts.js';
import { anyOf, pattern, raw } from '../../../booking/wording/patterns.js';

/** The weightiest cue decides what a request is. */
export const WEIGHT = { hint: 1, leaning: 2, heading: 3, question: 4, request: 5, overriding: 6 } as const;

const ASK = raw`(?:please|pls|plz|kindly|(?:like|want|wish|need|love|going|have|decided|happy|writing|ready|honou?r) to|(?:can|could|would|will|may) (?:you|we|i)|go ahead and|(?:so|as) (?:good|kind) as to|(?:kind|good) enough to|(?:ask|request|asking) you to|(?:help|assist) (?:us |me )?(?:to )?)`;
const BOOKING = '(?:bookings?|re[sz]ervations?|bkg|rsvn|resv)';
const CHANGED = raw`(?:${BOOKING}|dates?|check (?:in|out)|arrival|departure|stay|rooms?|nights?|names?|guests?|order|group|it|this(?! (?:morning|afternoon|evening|week|month|year))|following)`;
const NEAR = raw`[^.,]{0,28}?`;

type Row = [type: ActionType, weight: number, latin: string, unspaced: string];

/** Where two rows claim the same words, the earlier wins. */
const ROWS: Row[] = [
  [
    'inquiry',
    WEIGHT.overriding,
    raw`hypothetical(?:ly)?, if (?:we|they|i) were to, not (?:yet )?an? (?:firm |confirmed )?${BOOKING}, (?:just|only) (?:an? )?(?:[ei]nquir(?:y|ing)|asking|checking (?:availab[a-z]+|prices|rates)), (?:[ei]nquiry|quot(?:e|ation)) only,
     (?:do not|don't|no need to) (?:book|reserve|hold|block|make|(?:change|amend|cancel)(?= (?:anything |it )?yet))(?: (?:anything|any|it|them|the|a|rooms?|${BOOKING})){0,3}(?= (?:yet|for now|at this|now|until|[.,;]|$)), (?:can|could|may) (?:we|i) (?:still )?(?:cancel|change|amend)(?=[^.]{0,60}(?:free|charge|fee|penalty)),
     ^(?:has|have|was|were|is) (?:this|the|our|my|it|░)[^.,]{0,40}cancell?ed(?= \?), not (?:ready to book|booking yet), no ${BOOKING} (?:yet|is needed|needed|required)`,
    '[暂先]时?不[用要需]?(?:预[订定留]|订|下单|占房), [仅只]是?[供作为]?(?:询价|咨询|询问), 并?[非不]是?(?:正式(?:预订|订单)|订单), 先不[用要]留房, まだ予約はして(?:おり|い)ません, 予约ではありません, ยังไม่(?:ต้อง|ได้)?(?:ยืนยันการ)?จอง',
  ],
  [
    'no_action',
    WEIGHT.overriding,
    raw`automatic(?:ally generated)? (?:reply|response), auto (?:reply|response), (?:and|&) save (?:up to )?░+, ^(?:fyi|for your (?:information|records)) only(?= [.!]?\s*$), undeliverable, ^read(?= :), was read on, undelivered(?= (?:e?mail|message)), specimen, no ${BOOKING} is to be made, delivery (?:status|has failed|failure),
     (?:only|just) an? (?:sample|example), not a real (?:${BOOKING}|order), this is (?:only |just )?a test, no ${BOOKING} was (?:made|created), (?:is |are )for (?:your )?information only, no (?:further )?action (?:is )?(?:needed|required|necessary), nothing (?:for you to do|further (?:is )?needed), (?:copied you|you in copy|sent to you)[^.]{0,30}(?:by mistake|in error), not a new (?:${BOOKING}|request), (?:do not|don't) (?:book (?:it |them |this )?(?:again|twice)|duplicate)`,
    '仅[为供]示例, 并?非真实订单, 测试订单, 自动[回答]复, 自动(?:返信|応答|で送信され.{0,80}休[业業]), 退信, 无法传递, 不在(?:办公室|にして), 休假中, 无[需须](?:任何)?(?:处理|操作)(?!退款|付款|押金), [勿要]重复(?:预订|下单), 不是新的?(?:预订|订单), ตอบกลับอัตโนมัติ',
  ],
  [
    'no_action',
    WEIGHT.question,
    raw`(?:follow(?:ing)? up|chas(?:e|ing)(?! (?:the|them) (?!booking|res|conf|req))(?: up)?)(?! (?:on |to )?(?:our|the|my) (?:phone |tele[a-z]+ )?(?:call|conversation|chat|meeting)), ^(?:no changes?|unchanged)(?=,[a-z\s]{0,24}$|$), any (?:update|news), no (?:reply|answer|response) to, reminder, still (?:waiting|awaiting|no), out of (?:the )?office,
 (?:do not|don't|not to|no need to|won't|will not) (?:book|reserve), (?<!(?:sister|brother|friends?|colleagues?|parents|son|daughter) ha(?:s|ve) )already (?:booked|reserved),
     (?:not|[a-z]+n't) (?:yet )?(?:received|heard|had), re sending, expedite, sent (?:you )?(?:last week|yesterday|earlier), (?<!(?:please|pls|kindly|short|your|and|n) )re confirm(?:ing|ation)?, (?:did|have|checking(?: that| if)?) you (?:get|got|received?) (?:my|our)`,
    '不[用要需]再?(?:预订|订)了?, 催[促一单办], 跟进, [还尚仍][没未]有?收到, 是否已?收到, 在催, 没有?(?:看到|收到)回复, 再送, まだ.{0,12}(?:届いて|いただいて|頂いて), ติดตาม, ยังไม่ได้รับ',
  ],
  [
    'no_action',
    WEIGHT.heading,
    raw`thanks?(?: you)?(?: (?:so|very) much| a lot| too| again)? for (?:(?:the|your) (?:quick |prompt |swift )?)?(?:confirm[a-z]+|cancell?[a-z]+|amend[a-z]+|chang[a-z]+|updat[a-z]+|booking|arranging|hosting|looking after|(?:wonderful|lovely|great) stay),
     well (?:received|noted), (?:received|noted) with thanks, confirmation (?:is |was )?received, (?:got|received) (?:the|your) (?:revised |updated |amended |new )?confirmation, enjoyed, we stayed`,
    '(?:已|确认[函单件信]?已?)收[到悉], [感谢]谢.{0,6}确认, 确认(?:いた)?しました, お礼, 拝受, 相違(?:ござい|あり)ません, 受[领領](?:いた)?しました, お世話になりました, (?:宿泊|滞在)(?:いた)?しました, ได้รับ.{0,20}แล้ว, ได้รับใบยืนยัน',
  ],
  [
    'payment_notice',
    WEIGHT.request,
    raw`(?:have|has|(?:i|we)'ve|was|were|been|just|already|we|i) (?:now |░+ |just |already )?(?:paid(?! me| us)|transferred(?! to (?:an?|the) ?(?:other|different|later))|remitted|wired|settled(?! on| for| in)), (?:transferred|remitted|wired|paid|sent)(?= (?:you )?(?:an?|the|our) (?:full |first |second |final )?(?:deposit|balance|payment|prepayment)), (?:made|sent|processed|completed|arranged) (?:░+ )?(?:the |a |our )?(?:bank |full |deposit )?(?:payment|deposit|(?<=bank )transfer|remittance),
     (?:payment|remittance|transfer|deposit) (?:advice|notice|notification|slip|receipt|proof|confirmation|made|sent|done|completed), (?:proof|confirmation|notice) of (?:payment|transfer), (?:bank|pay in|tt|swift) (?:slip|copy), mt103, invoice[^.]{0,40} (?:is|has been) paid, copy of (?:the )?payment, receipt (?:is )?attached, funds(?=[^.]{0,50}(?:sent|left|transferred)), (?<!(?:process|arrange|make|for|before) (?:the )?)remittance, payment of ░+(?![^.]{0,60}(?:will|due)),
     (?:payment|deposit|balance)${NEAR}(?:has been|was) (?:made|sent|processed), (?:payment|deposit|balance|amount)(?=(?:(?!will|be |not )(?:[^.]|\.(?=░| -))){0,80}(?:transferred|remitted|wired|(?:went|gone|sent) (?:out|to you)|paid (?:today|yesterday|on)))`,
    '已经?.{0,14}?(?:[汇转打](?:[款出至入到账]|给(?=[您贵你酒])|过去)|付款|支付|付清|电汇), 已[汇付], (?<!凭[^,。]{0,4}|打印)水单(?!上), (?:付款|汇款|转账|支付)(?:通知|凭证|截图|回单), 振り?込み?(?:いた|を|ま|し|完了|済|の), 入金(?:いた|し|の|済), 送金, (?<!จะ(?:ทำการ)?)โอน(?:เงิน|เข้า|ค่า|มัดจำ|ชำระ|ให้แล้ว|แล้ว|ไปแล้ว|เรียบร้อย), ชำระ.{0,30}แล้ว, แจ้ง(?:การ|รับ)?(?:ชำระ|โอน), ชำระ(?:เงิน)?สำเร็จ, สลิป',
  ],
  [
    'rooming_list',
    WEIGHT.request,
    raw`(?:rooming|rmg|name|guest|passenger|pax) lists?, (?:final|full) names, names (?:as (?:follows|flws|below)|below|attached), names(?= for [^.]{0,30}attached), who(?: is|'s| will be) (?:in(?= (?:wh|each|room|the ░|░))|sharing|sleeping), who (?:sleeps|shares)(?! (?:the|our|their|a) (?:bed|cot)), rooming(?= (?:for |of )?░), r/ lists?, (?<=attached (?:is )?(?:the )?|final )rooming, room (?:assignments|allocations?), room list, (?:here are|attached are|below are|find|sending) (?:the )?(?:guests?'? )?names, (?<=^|the )(?:guests?'? )?names are, names for (?:the |our )?(?:group|booking|remaining|░+)`,
    '名单, 分房[表见], ルーミング, 名簿, ネームリスト, 部屋割, お名前(?:は(?:以下|下记)|をお送り), รายชื่อ, ชื่อ(?:แขก|ลูกค้า)มาแล้ว',
  ],
  [
    'cancel_booking',
    WEIGHT.request,
    raw`cancel, cancell?ing, cxl, cxld, storno, canx, cnl, (?<=(?:pls|please) )xxl, cancell?ed, call(?:ed)? off, (?:won't|will not) operate, not operating, scrubbed, let (?:the|those|these) rooms go, rls all, (?:trip|tour|visit|group) is off, (?:won't|will not|shan't|shall not) be (?:needing|coming|travell?ing|making the trip), (?:guests|clients|group|we|they) (?:are|is) not (?:coming|travell?ing) (?:after all|any more),
     (?:guests|clients|group|we|they) (?:cannot|can't|are unable to) (?:travel|come)(?= (?:[.,]|$)), disregard (?:this|our|my) ${BOOKING}, no longer (?:need(?:ed|s)?|require[ds]?|coming|travell?ing), take (?:us|me) off your books, no longer be (?:staying|coming|travell?ing), annul(?:led)?, withdr(?:ew|awn), (?:release|void|withdraw|delete) (?:all|the (?:whole|entire|block|lot|rooms?|${BOOKING}|░+(?= you))|our|${BOOKING}), release (?:it|them|both(?! ░)|(?:his|her|their|my) rooms?)`,
    '取消(?!订阅|率|编?号|代号), 撤[销单], (?<=了,请)撤掉, 退订, 退掉, 退了(?!░), 不用留了, 全[部数]释[出放], 不要になり, คืนห้อง(?=ทั้งหมด), (?<!部分)作废, 不住了, 不成团, 全部释放, キャンセル, 取り消, ยกเลิก',
  ],
  ['cancel_booking', WEIGHT.question, 'cancell?ations?', ''],
  [
    'amend_booking',
    WEIGHT.request,
    raw`amend(?:ed|ing|ments?)?, amd, amnd, ^revision, ^modify$, (?:trip|stay|tour) (?:is|has been) (?:pushed|put back|delayed), knock(?= [^.]{0,20}(?:rooms?|nights?|░) off), split(?= the ░+ into), (?:trim|raise|lower)(?= the ░), (?<=░ )(?:go(?:es)? (?:up|down)(?= from)|must become), advance(?= [^,]{0,24}check.?in), (?:(?<!(?:as|without) an? |(?:covers|settles) the )(?:chang|revis|updat|mov|replac|upgrad|downgrad)(?:e|ed|ing)|modif(?:y|ied)|(?:shift|correct|adjust|switch|swap|alter|push|bring)(?:ed|ing)?)\s${NEAR}(?:${CHANGED}|░+),
     ${CHANGED} (?:(?:below|has|have|is|are|been|to be|needs?) ){0,3}(?:changed?|modifi(?:ed|cation)|revis(?:ed|ion)|moved), chg, (?<=(?:please|pls|kindly) )(?:change|move|shift)(?: us| me| them)? to, extend(?:ed|ing)?, (?:stay )extension, prolong(?:ed)?, turn(?=[^.,]{0,48}░ into), tack(?= [^.]{0,50}on to), make(?= (?:one|two|\d) of (?:the|our) ░+\s(?:into )?░), (?:can|could) you (?:move|shift) us, include in (?:this|the|our) (?:same )?${BOOKING}, shorten(?:ed)?, postponed?, rescheduled?,
     (?:reduc|increas|decreas)(?:e|ed|ing), add(?:ing)?\s${NEAR}to (?:(?:the|our|my|this|existing) ){0,2}(?:${BOOKING}|group|░+)`,
    '[更修]改, [变変]更, 改(?:[为到成至期签订]|住(?![别其])), 调整, 续住, 延[长住期后迟至到](?!退房), 顺延, 推迟, 往[前后][推延挪移提], 改一下, 提[前早](?=[到至]░|[一两二三\\d][天周晚日]|░|退房|离店), 缩短, 加订, 增订(?!单), 减少, 减掉, 要减房, (?:[增减]|(?<=░)加)[为到至](?=░), 换成, 升[级等][为到成至](?=░), (?<=░に)早め, (?<=░)不要了, 延泊, 延ばし, (?<=░[にへ])(?:振り?|差し)?替え, 前倒し, に短缩, 补订, ขอปรับ, ずらし, (?<=░[^。、]{0,6})にして(?:いただ|くだ), 减泊, 减室, を増やし, を減らし, เปลี่ยน, แก้ไข, เลื่อน, ขยาย, ขอตัด, ขอย้าย, พักต่อ, ลด(?:░|จำนวน|ห้อง|จาก|เหลือ)',
  ],
  [
    'new_booking',
    WEIGHT.request,
    raw`${ASK},? (?:(?:please|also|kindly|now|then|help|to|instead) ){0,3}(?:re)?(?:book|reserve|block|hold|lock (?:(?:this|it|these|them) )?in|(?:arrange|provide|organi[sz]e|request)(?= (?:[a-z]+ ){0,2}(?:accommodation|hotac|rooms))|(?:arrange|confirm|provide|secure|request|take)(?= (?:us )?░)|(?:make|place|create|set up|confirm|process|proceed with|arrange|accept|enter) (?:a|(?=re[sz]erv)|the following|the(?= res| booking (?:below|for|as))|this|another|the attached|the below)(?: (?:new|room|hotel|group|separate|second)){0,2} ${BOOKING}),
     (?<=^\s{0,3}|(?:and|then|,)\s)(?:re)?(?:book|reserve)(?! (?:now|direct|online|early|today|by|your)), (?:we|i)(?:'ll| will) take, put (?:them|us|him|her|me) up, like to firm up, (?<=(?:please|pls|kindly) )enter the following, (?<=(?:please|pls|kindly) )set (?:[a-z░]+ ){1,3}up(?= under| with ░| for ░), (?:get|save) (?:me|us)(?= ░), (?<=^\s?)keep(?= ░+ for (?:me|us)), (?:can|could) (?:we|i) (?:grab|have|get)(?= ░), looking to (?:book|reserve), (?:pls|plz) bk, (?<=we (?:are )?)order(?:ing)?(?= ░), go ahead and confirm, if (?:yes|so|available),? (?:please )?go ahead, (?:we|i) (?:hereby |herewith )?(?:order|book|reserve|confirm)(?= ░), (?:hereby|herewith) (?:we |i )?(?:order|book|reserve), put (?:[a-z]+ ){1,4}down for, go (?:right )?ahead (?:and book|with (?:the )?(?:${BOOKING}|░+)), (?:provide|render) the following, like to (?:proceed|go ahead|confirm) with`,
    raw`(?:请|烦|帮|想|要|需|现|申请|协助|(?<![了后会])再(?!决定)|另|重新|新)[^,。取改]{0,8}?(?:预[订定留]|订(?![单金房])|定(?=░)|订房(?![号编部]))(?![编号部单的]), 预[订定留约](?!单)(?=[:如以]|[^,。的]{0,4}░), (?<![已经原曾所预加增改])订(?=░), 请安排住宿, [请烦帮][^,。]{0,4}book(?!ing), (?:请|烦)[^,。]{0,4}安排(?=[^,。]{0,4}░), (?<=░を?)(?:お願いでき|[おご]?(?:用意|取り|押さえ)(?=いただ|くだ|願|を|し)|取って(?=くだ|いただ|おいて)), 新增一?[笔单个](?=[^,。]{0,4}░), 正式下单, 直接订, の名前で(?:押さえ|お取り), (?<=░で)進めて, จองเลย, [请帮][^,。]{0,4}(?:留|保留)(?=░), 入れておいて, 补一个(?=[^,。]{0,8}团), (?<!ぜひ)(?:予约|手配)[をの]?(?:いただけ|お愿い|お願い|したい|させて|いたしたく|希望|して(?:くだ|いただ)), (?:ขอ|ตกลง|(?<!ใบ)ยืนยัน|ต้องการ|ประสงค์|รบกวน|กรุณา|อยาก|ช่วย)(?:จะ|ทำการ)?(?:จอง|สำรอง)`,
  ],
  [
    'inquiry',
    WEIGHT.question,
    raw`(?:do|would|will) you (?:still )?have, (?:is|are) there, how much(?! $), (?<=░ )how much, need (?:an? )?quot(?:e|ation), like to know (?:what|how much)(?=[^.]{0,24}░), what would(?=[^.]{0,60}cost), what (?:the above|this|that|it) would (?:cost|come to|be), what (?:is|are|would be|'s) (?:your|the) (?:best |group |lowest )?(?:rates?|prices?|cost), what would your best, (?:please|pls|kindly|you) quote(?! (?:(?:░+ |it |this )?(?:as|on|in|when)\b(?! (?:the )?(?:░|follow|below|thb|usd|baht))|(?:our|this|the|your) (?:[a-z]+ )?(?:ref[a-z]*|number|no|code|booking))), (?:send|give|provide|like|request(?:ing)?|(?<!thanks |thank you )for) (?:us |me )?(?:an? |your )?(?:best |written |formal )?(?:quot(?:e|ation)|rates|offer),
     [ei]nquir(?:y|e|ing), rfq, rfp, request for (?:proposal|quotation), price offer, (?:price|rates?) (?:please|pls), any chance, check (?:the |your )?(?:availability|rates?), (?:rate|availability|quot(?:e|ation)) (?:request|check), wondering, considering, (?<!been )thinking (?:of|about)`,
    '询价, 咨询(?!有限|公司), 询问, 请?报[个一]?下?价, 请报(?=[^,。]{0,12}价), 多少钱, 什么价, 先问问, 查询, 是多少, 想问, 问一下, 有没有, 是否[还仍]?有, 有.{0,30}[吗么], 房态, 空室, 空き, で検討(?:して|中), 见积, 見積, 問い?合わ?せ, いくら, สอบถาม, ใบเสนอราคา, ว่าง(?:ไหม|หรือ|มั้ย), เท่าไ',
  ],
  [
    'new_booking',
    WEIGHT.heading,
    raw`(?:new|fresh) (?:(?:fit|group|hotel|room|series) )?(?:${BOOKING}|res|rq|req|order|group|grp|series|fit), firm ${BOOKING}, hotac (?:request|req|order), ${BOOKING} (?:request|form|order), (?:room|hotel|group|series) (?:request|voucher), ^voucher ░+$, ^n/b, new one(?= for|,? (?:please|pls)), (?<=^|^░+ )new(?=,), request for ${BOOKING}, ^new$, ^book$`,
    '新订?单, 加一?个?团, 新团, 新增?预[订定], 订房(?:单|申请|需求|通知), 预[订定](?:单|申请|需求|通知), 新规, 予约(?:依頼|申込), 手配依頼, จองใหม่, ใบจอง, จองห้อง',
  ],
  [
    'inquiry',
    WEIGHT.leaning,
    raw`(?<!(?:to|upon|if|on|where) )availab(?:le|ility), (?:advise|know|tell|send|check)${NEAR}(?:rates?|prices?), (?:can|could) you (?:tell|let (?:me|us) know), (?:what|which|when|where|how|does|is it|do you)(?=[^.]{0,200}\?)`,
    '请问, 想了解, 教えて, でしょうか, ますか, ไหม',
  ],
  [
    'amend_booking',
    WEIGHT.leaning,
    raw`(?:instead of|rather than|in place of)(?= (?:on |the |an? )?[░\d]), change[ds]?, (?<!form [^.]{0,12})revised, correction, now comes?, (?:drops?|goes|go|comes?|is|are|now) (?:up |down )to(?= ░), drops? to(?= ░), (?:add|remove|drop|release|rls)(?= (?:(?:another|one|two|an?|\d)\s|░)), (?:new|original|old|previous) (?:dates?|check (?:in|out)|arrival|departure), existing ${BOOKING}, stay(?:ing)? ░* longer,
     (?:days?|░+) (?:earlier|later), will now, now (?:needs?|wants?|arriv[a-z]+), add the night, (?:please|pls|kindly) add, becomes(?= ░), only need(?= ░), make (?:it|that)(?= ░), leave early`,
    '提[前早][一两二三\\d]天, 增加, 追加, 再加, 多住, 少住, 只留, 原[定订], เพิ่ม, ->, →',
  ],
  [
    'new_booking',
    WEIGHT.hint,
    raw`needs?, (?:am|are|i'm|we're) (?:after|looking for), require(?:s|d|ment)?, wants?, (?:would|i'd|we'd) like, request(?:ing)?, voucher, book, reserve`,
    '需要, 预[订定], 订房, 用房, 安排, 予约, お願い, จอง, ต้องการ',
  ],
];

export const INTENT_CUES = ROWS.map(([type, weight, latin, unspaced]) => ({
  type,
  weight,
  words: pattern(anyOf(latin, unspaced), 'g'),
}));
