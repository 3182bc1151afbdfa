import { watchEffect } from 'vue';

export function usePageTitle(title: () => string | undefined): void {
  watchEffect(() => (document.title = [title(), 'AgentBus Replay'].filter(Boolean).join(' · ')));
}
