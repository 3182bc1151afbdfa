<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { cancelReplay, deleteReplay, fetchSource, rerunReplay } from '../api/replays';
import type { Replay, RerunRequest } from '../api/types';
import ComparePicker from '../compare/ComparePicker.vue';
import { t } from '../i18n';
import { tell, useAction } from '../ui/feedback';
import ModalDialog from '../ui/ModalDialog.vue';
import { saveFile } from '../ui/save-file';
import RerunDialog from './RerunDialog.vue';

const props = defineProps<{ replay: Replay }>();
const emit = defineEmits<{ changed: [] }>();

const router = useRouter();
const { busy, act } = useAction();
const dialog = ref<'rerun' | 'compare' | 'delete'>();

async function download(): Promise<void> {
  const mail = await fetchSource(props.replay.replay_id);
  saveFile(mail, `replay-${props.replay.replay_id}.${mail.type === 'message/rfc822' ? 'eml' : 'msg'}`);
}

async function cancel(): Promise<void> {
  await cancelReplay(props.replay.replay_id).finally(() => emit('changed'));
}

async function remove(): Promise<void> {
  await deleteReplay(props.replay.replay_id);
  tell({ tone: 'good', title: t.value.run.deleted });
  await router.replace('/');
}

async function rerun(request: RerunRequest): Promise<void> {
  const { replay_id } = await rerunReplay(props.replay.replay_id, request);
  await router.push(`/replays/${replay_id}`);
}
</script>

<template>
  <div class="actions row">
    <template v-if="replay.complete">
      <button class="button quiet" @click="dialog = 'rerun'">{{ t.rerun.open }}</button>
      <button class="button quiet" @click="dialog = 'compare'">{{ t.compare.open }}</button>
    </template>
    <button v-else class="button quiet" :aria-disabled="busy" @click="act(cancel)">{{ t.run.cancel }}</button>
    <button class="button quiet" :aria-disabled="busy" @click="act(download)">{{ t.run.download }}</button>
    <button class="button quiet" @click="dialog = 'delete'">{{ t.run.delete }}</button>
  </div>

  <RerunDialog v-if="dialog === 'rerun'" @start="act(() => rerun($event))" @close="dialog = undefined" />
  <ComparePicker v-if="dialog === 'compare'" :replay @close="dialog = undefined" />
  <ModalDialog
    v-if="dialog === 'delete'"
    :title="t.run.deleteTitle"
    @submit="act(remove)"
    @close="dialog = undefined"
  >
    <p>{{ t.run.deleteWarning }}</p>
    <template #submit>
      <button class="button primary bad">{{ t.run.deleteForGood }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.actions {
  gap: 0;
}
</style>
