<script setup lang="ts">
import { useRouter } from 'vue-router';
import { lookUp, t } from '../i18n';
import { useAction } from '../ui/feedback';
import SvgIcon from '../ui/SvgIcon.vue';
import { fetchSample, type Sample, SAMPLES } from './samples';
import UploadProgress from './UploadProgress.vue';
import { uploadMails, uploads } from './uploads';
import { useFileDrop } from './use-file-drop';

const router = useRouter();
const isOver = useFileDrop(replay);
const { busy, act } = useAction();

/** A single mail opens its run, unless the user has gone elsewhere in the meantime. */
async function replay(files: File[]): Promise<void> {
  const { path } = router.currentRoute.value;
  const [first] = await uploadMails(files);
  if (!first?.replayId || uploads.value.length > 1) return;
  uploads.value = [];
  if (router.currentRoute.value.path === path) await router.push(`/replays/${first.replayId}`);
}

function pick(event: Event): void {
  const input = event.target as HTMLInputElement;
  void replay([...(input.files ?? [])]);
  // Or the same file could not be picked twice.
  input.value = '';
}

const trySample = (sample: Sample) => act(async () => replay([await fetchSample(sample)]));
</script>

<template>
  <section class="panel pair" :aria-label="t.upload.title">
    <label class="drop" :class="{ over: isOver }">
      <input type="file" multiple accept=".eml,.msg,message/rfc822" @change="pick" />
      <strong><SvgIcon name="upload" /> {{ t.upload.drop }}</strong>
      <span class="muted small">{{ t.upload.formats }}</span>
    </label>
    <div class="stack tight">
      <h2>{{ t.upload.trySample }}</h2>
      <div class="samples row">
        <button
          v-for="sample in SAMPLES"
          :key="sample.name"
          class="button"
          :title="`${sample.name}.eml`"
          :aria-disabled="busy"
          @click="trySample(sample)"
        >
          <span class="unseen">{{ t.upload.sample }}</span>
          {{ lookUp(t.upload.samples, sample.name) ?? sample.name }}
        </button>
      </div>
    </div>
    <UploadProgress v-if="uploads.length > 0" class="progress" @retry="replay" />
  </section>
</template>

<style scoped>
section {
  gap: 14px 20px;
  padding: 14px;
}
h2 {
  font-size: inherit;
}
.drop {
  position: relative;
  display: grid;
  place-content: center;
  gap: 2px;
  min-height: 92px;
  padding: 8px;
  border: 1.5px dashed var(--edge);
  border-radius: 6px;
  background: var(--sunken);
  text-align: center;
}
.drop:is(:hover, .over, :has(:focus-visible)) {
  border-color: var(--accent);
  background: var(--chosen);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
.samples {
  gap: 6px;
}
.progress {
  grid-column: 1 / -1;
}
</style>
