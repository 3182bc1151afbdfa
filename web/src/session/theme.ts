import { computed, ref, watchEffect } from 'vue';
import { stored } from './stored';

const chosen = stored('localStorage', 'theme');
const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = ref(system.matches);
system.addEventListener('change', ({ matches }) => (systemIsDark.value = matches));

export const isDark = computed(() => (chosen.value ? chosen.value === 'dark' : systemIsDark.value));

/** Going back to the system's theme follows the system again. */
export function switchTheme(): void {
  const other = isDark.value ? 'light' : 'dark';
  chosen.value = isDark.value === systemIsDark.value ? other : '';
}

watchEffect(() => (document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light'));
