<script setup lang="ts">
import { computed } from 'vue';
import { RouterView } from 'vue-router';
import { useResource } from './api/use-resource';
import { t } from './i18n';
import AppBar from './session/AppBar.vue';
import { apiKey, caller, hotelId, may } from './session/session';
import { resumeSession } from './session/sign-in';
import SignIn from './session/SignIn.vue';
import FeedbackToast from './ui/FeedbackToast.vue';
import LoadState from './ui/LoadState.vue';
import StateMessage from './ui/StateMessage.vue';

const resumed = useResource(() => null, resumeSession);

const refusal = computed(() => {
  if (!may('SYSTEM_DEBUG_EML_RUN')) return t.value.session.noPermission;
  return hotelId.value ? undefined : t.value.session.noHotel;
});
</script>

<template>
  <AppBar />
  <main>
    <SignIn v-if="!apiKey" />
    <LoadState v-else-if="!caller" :resource="resumed" />
    <StateMessage v-else-if="refusal" role="alert" v-bind="refusal" />
    <RouterView v-else v-slot="{ Component, route }">
      <component :is="Component" :key="route.path" />
    </RouterView>
  </main>
  <FeedbackToast />
</template>

<style scoped>
main {
  max-width: 1720px;
  margin: 0 auto;
  padding: 14px 20px 32px;
}
</style>
