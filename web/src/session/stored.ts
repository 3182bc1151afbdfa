import { ref, type Ref, watch } from 'vue';

/** A text that outlives a reload. Where the browser forbids storage, it lasts as long as the page. */
export function stored(area: 'localStorage' | 'sessionStorage', name: string): Ref<string> {
  const key = `agentbus.${name}`;
  const value = ref('');
  try {
    const storage = window[area];
    value.value = storage.getItem(key) ?? '';
    watch(value, (text) => (text ? storage.setItem(key, text) : storage.removeItem(key)));
  } catch {
    // Reading `window[area]` is what throws.
  }
  return value;
}
