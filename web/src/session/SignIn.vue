<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import { asFailure } from '../api/failure';
import { explain, t } from '../i18n';
import { usePageTitle } from '../ui/page-title';
import { signOutCause } from './session';
import { signIn } from './sign-in';

const key = ref('');
const busy = ref(false);
const field = useTemplateRef('field');

usePageTitle(() => t.value.session.signIn);
onMounted(() => field.value?.focus());

async function submit(): Promise<void> {
  busy.value = true;
  signOutCause.value = undefined;
  await signIn(key.value.trim()).catch((error) => (signOutCause.value = asFailure(error)));
  busy.value = false;
}
</script>

<template>
  <form class="panel stack" @submit.prevent="submit">
    <h1>{{ t.session.signIn }}</h1>
    <p class="muted">{{ t.session.purpose }}</p>
    <div class="field">
      <label for="api-key">{{ t.session.apiKey }}</label>
      <input
        id="api-key"
        ref="field"
        v-model="key"
        type="password"
        autocomplete="current-password"
        required
      />
    </div>
    <p v-if="signOutCause" class="note bad" role="alert">
      <strong>{{ explain(signOutCause).title }}</strong> {{ explain(signOutCause).advice }}
    </p>
    <button class="button primary" :disabled="busy">{{ t.session.signIn }}</button>
    <p class="muted small">{{ t.session.whereIsKey }}</p>
  </form>
</template>

<style scoped>
form {
  max-width: 400px;
  margin: 12vh auto 0;
  padding: 28px;
}
input,
button {
  height: 36px;
}
</style>
