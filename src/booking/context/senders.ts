import type { Agency } from '../../hotel-scope/hotel.js';

/** Domains at which strangers have neighbouring addresses: mail providers, and those reserved for examples. */
const PUBLIC_DOMAIN = new RegExp(
  `^(?:(?:${[
    'gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|icloud|me|mac|aol|proton|protonmail|pm|gmx|web|zoho',
    'mail|email|yandex|fastmail|tutanota|comcast|verizon|att|btinternet|orange|free|t-online|libero|bigpond',
    'qq|foxmail|163|126|139|189|yeah|sina|sohu|aliyun|naver|daum|hanmail|rediffmail|nifty|example',
  ].join('|')})(?:\\.[a-z]{2,3}){1,2}|.*\\.(?:ne\\.jp|hinet\\.net))$`,
);

function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1).toLowerCase();
}

export function agencyOf(address: string | null, agencies: Agency[]): Agency | undefined {
  if (address === null) return undefined;
  const listing = (wanted: string): Agency | undefined =>
    agencies.find(({ senders }) => senders.some((sender) => sender.toLowerCase() === wanted));
  return listing(address.toLowerCase()) ?? listing(`@${domainOf(address)}`);
}

/** Whom an address speaks for: its agency, else its company's domain, else itself alone. */
export function partyOf(address: string | null, agencies: Agency[]): string {
  if (address === null) return 'nobody';
  const agency = agencyOf(address, agencies);
  if (agency) return `agency:${agency.code}`;
  const domain = domainOf(address);
  return PUBLIC_DOMAIN.test(domain) ? `address:${address.toLowerCase()}` : `domain:${domain}`;
}
