// Rules about the mail as a whole.
import { TASK_TYPES } from '../planning/plan.js';
import { fold } from '../wording/fold.js';
import { cue } from '../wording/patterns.js';
import { advises, blocks, findingsOr, type MailRule, notChecked, passed } from './rule.js';

const A_SLIP = cue(
  '(?:pay in |pay|bank |e)?slip, receipt, remittance, payment, swift',
  '水单, 回单, 凭证, 振込, สลิป',
);

const materialRead: MailRule = {
  name: 'material_read',
  check({ mail, steps }) {
    const unread = mail.unread.filter((material) => material.may_matter);
    if (unread.length > 0 && mail.automatic)
      return notChecked('What an automatic mail attaches does not matter.');
    // A slip is not money received, so it adds nothing to a notice that states its sum.
    const onlyPays =
      steps.length > 0 &&
      steps.every(({ type, stated }) => type === 'payment_notice' && stated.fact('amount_paid'));
    return findingsOr(
      unread.map(({ filename }) =>
        onlyPays && A_SLIP.test(fold(filename))
          ? advises(
              'unread_slip',
              `${filename} could not be read. Compare it with the sum that the mail states.`,
            )
          : blocks(
              'unread_material',
              `${filename} could not be read, and may hold a booking or a part of one.`,
            ),
      ),
      passed('All that may matter was read.'),
    );
  },
};

export const DUPLICATE_MAIL = 'duplicate_mail';

const deliveredOnce: MailRule = {
  name: 'delivered_once',
  check({ context: { delivered_before = null }, steps }) {
    if (delivered_before === null) return notChecked('There is no Message-ID to compare.');
    if (!delivered_before) return passed('No earlier mail has its Message-ID, sender and content.');
    const finding = steps.some(({ type }) => TASK_TYPES.includes(type)) ? blocks : advises;
    return finding(
      DUPLICATE_MAIL,
      'An earlier mail has the same Message-ID, sender and content, so this is a second copy of it.',
    );
  },
};

const writtenByPerson: MailRule = {
  name: 'automatic_mail_books_nothing',
  check({ mail, steps }) {
    if (!mail.automatic) return passed('The mail is no automatic reply or bounce.');
    return steps.some(({ type }) => TASK_TYPES.includes(type))
      ? blocks(
          'automatic_mail',
          'The mail is an automatic reply or a bounce, yet a request was read from it.',
        )
      : passed('The mail is automatic, and asks for nothing.');
  },
};

const senderKnown: MailRule = {
  name: 'sender_known',
  check({ context, steps }) {
    if (context.agency !== null) return passed(`The sender belongs to the agency ${context.agency}.`);
    const matters = steps.some(({ type }) => type === 'new_booking');
    const message = "The sender is in none of the hotel's agencies, so public rates apply.";
    return notChecked(message, matters ? 'sender_unknown' : undefined);
  },
};

const allRequestsSeen: MailRule = {
  name: 'all_requests_seen',
  check: ({ mail: { requests, requestsLeftOut } }) =>
    requestsLeftOut === 0
      ? passed('Every request was checked.')
      : blocks(
          'too_many_requests',
          `A card holds ${requests.length} requests, and the mail has ${requestsLeftOut} more. Have it sent in parts.`,
        ),
};

const allOrdersSeen: MailRule = {
  name: 'all_orders_seen',
  check: ({ context }) =>
    context.all_orders_seen
      ? passed('Every Order with its reference, guests or thread was read.')
      : blocks(
          'too_many_orders',
          `More than ${context.orders.length} Orders match the mail, and the rest were not read.`,
        ),
};

export const MAIL_RULES = [
  materialRead,
  deliveredOnce,
  writtenByPerson,
  senderKnown,
  allRequestsSeen,
  allOrdersSeen,
];
