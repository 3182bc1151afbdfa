import type { Config } from '../../platform/config/config.js';

const SECRET_SETTING = /(API_KEY|SECRET|SECRET_ACCESS_KEY|PASSWORD|TOKEN|COOKIE)$/;

function passwordsIn(databaseUrl: string | undefined): string[] {
  const { password = '', searchParams } = URL.parse(databaseUrl ?? '') ?? {};
  const decoded = new URLSearchParams(`password=${password.replace(/[+&]/g, encodeURIComponent)}`);
  return [password, decoded.get('password') ?? '', searchParams?.get('password') ?? ''];
}

/** Every secret that the service holds, whether or not a provider is ever sent it. */
export function ownCredentials(config: Config): string[] {
  const secrets = Object.entries(config).flatMap(([name, value]) => {
    if (!SECRET_SETTING.test(name) || typeof value !== 'string') return [];
    const cookieValues = name.endsWith('COOKIE')
      ? value.split(/;\s*/).map((pair) => pair.replace(/^[^=]*=/, ''))
      : [];
    return [value, ...cookieValues];
  });
  return [...secrets, ...passwordsIn(config.DATABASE_URL)];
}
