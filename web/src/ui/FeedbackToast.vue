<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { t } from '../i18n';
import { apiKey } from '../session/session';
import { feedback, tell } from './feedback';
import SvgIcon from './SvgIcon.vue';

const route = useRoute();
const action = useTemplateRef('action');

watch(action, (button) => button?.focus());
// An offer to copy holds a log, which must not outlast its view or its session.
watch([() => route.path, apiKey], () => feedback.value?.tone !== 'good' && tell());
</script>

<template>
  <div class="corner" role="status" aria-live="polite">
    <div v-if="feedback" class="note row" :class="feedback.tone">
      <div class="grow" :role="feedback.tone === 'bad' ? 'alert' : undefined">
        <strong class="toned">{{ feedback.title }}</strong>
        <p v-if="feedback.advice">{{ feedback.advice }}</p>
        <p v-if="feedback.detail" class="muted mono">{{ feedback.detail }}</p>
      </div>
      <button v-if="feedback.action" ref="action" class="button primary" @click="feedback.action.run()">
        {{ feedback.action.label }}
      </button>
      <button class="button quiet small" :aria-label="t.common.dismiss" @click="tell()">
        <SvgIcon name="cross" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.corner {
  position: fixed;
  z-index: 2;
  right: 20px;
  bottom: 20px;
  max-width: min(560px, 100vw - 40px);
}
.note {
  padding: 10px 10px 10px 14px;
  box-shadow: 0 6px 24px #0003;
}
</style>
