import { computed, watchEffect } from 'vue';
import type { Failure } from '../api/failure';
import { stored } from '../session/stored';
import { en } from './en';
import { zh } from './zh';

const chosen = stored('localStorage', 'language');
const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? 'en';

export const language = computed(() => (/^zh/i.test(chosen.value || preferred) ? 'zh-CN' : 'en'));

/** The texts in the current language. */
export const t = computed(() => (language.value === 'en' ? en : zh));

export function switchLanguage(): void {
  chosen.value = language.value === 'en' ? 'zh-CN' : 'en';
}

watchEffect(() => (document.documentElement.lang = language.value));

/** For words that come from data, and so may be anything, even `constructor`. */
export function lookUp<Text>(table: Record<string, Text>, word: string): Text | undefined {
  return Object.hasOwn(table, word) ? table[word] : undefined;
}

export interface Explanation {
  title: string;
  advice: string;
  /** The server's own words, and what a developer needs to find the request. */
  detail: string;
}

export function explain({ code, status, message, requestId }: Failure): Explanation {
  const { failures } = t.value;
  return {
    ...(lookUp(failures, code) ?? (status >= 500 ? failures.server : failures.other)),
    detail: [message, status > 0 && `${status} ${code}`, requestId].filter(Boolean).join(' · '),
  };
}
