import type { Agency } from '../../hotel-scope/hotel.js';
import { isSharedDomain } from './shared-domains.js';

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
  return isSharedDomain(domain) ? `address:${address.toLowerCase()}` : `domain:${domain}`;
}
