<!-- Open for as long as it is rendered. The browser traps the focus, and Escape closes it. -->
<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue';
import { t } from '../i18n';

defineProps<{ title: string }>();
const emit = defineEmits<{ close: []; submit: [] }>();
const dialog = useTemplateRef('dialog');
const titleId = useId();

onMounted(() => dialog.value?.showModal());
</script>

<template>
  <dialog ref="dialog" class="panel" :aria-labelledby="titleId" @close="emit('close')">
    <form class="stack" method="dialog" @submit="emit('submit')">
      <h2 :id="titleId">{{ title }}</h2>
      <slot />
      <div class="row">
        <span class="grow" />
        <button type="button" class="button" @click="dialog?.close()">{{ t.common.close }}</button>
        <slot name="submit" />
      </div>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: var(--dialog-width, 500px);
  padding: 20px;
  color: inherit;
  box-shadow: 0 12px 40px #0004;
}
dialog::backdrop {
  background: #0007;
}
</style>
