<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router';
import { language, switchLanguage, t } from '../i18n';
import SvgIcon from '../ui/SvgIcon.vue';
import { apiKey, caller, hotelId, signOut } from './session';
import { isDark, switchTheme } from './theme';

const router = useRouter();

/** A replay belongs to one hotel, so another hotel starts at its list. */
async function chooseHotel(event: Event): Promise<void> {
  const { value } = event.target as HTMLSelectElement;
  await router.push('/');
  hotelId.value = value;
}
</script>

<template>
  <header class="row">
    <RouterLink to="/" class="brand row">
      <img src="../logo.svg" alt="" width="20" height="20" /> AgentBus Replay
    </RouterLink>
    <select v-if="hotelId" :aria-label="t.session.hotel" :value="hotelId" @change="chooseHotel">
      <option v-for="hotel in caller?.hotels" :key="hotel.id" :value="hotel.id">{{ hotel.name }}</option>
    </select>
    <span class="grow" />
    <a href="/docs" target="_blank" class="button quiet">{{ t.session.apiDocs }}</a>
    <button class="button quiet" :lang="language === 'en' ? 'zh-CN' : 'en'" @click="switchLanguage">
      {{ language === 'en' ? '中文' : 'English' }}
    </button>
    <button
      class="button quiet"
      :aria-label="isDark ? t.session.lightTheme : t.session.darkTheme"
      :title="isDark ? t.session.lightTheme : t.session.darkTheme"
      @click="switchTheme"
    >
      <SvgIcon :name="isDark ? 'sun' : 'moon'" />
    </button>
    <template v-if="apiKey">
      <span class="account muted clip">{{ caller?.account }}</span>
      <button class="button quiet" @click="signOut()">{{ t.session.signOut }}</button>
    </template>
  </header>
</template>

<style scoped>
header {
  padding: 6px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.brand {
  margin-right: 8px;
  color: inherit;
  font-weight: 650;
  text-decoration: none;
}
select,
.account {
  max-width: 240px;
}
.account {
  padding-left: 14px;
  border-left: 1px solid var(--line);
}
</style>
