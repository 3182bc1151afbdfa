<script setup lang="ts">
import { ref } from 'vue';
import { asFailure, Failure } from '../api/failure';
import { fetchLifecycleLog } from '../api/replays';
import type { Replay } from '../api/types';
import { explain, t } from '../i18n';
import { formatSize } from '../i18n/format';
import { feedback, tell, useAction } from '../ui/feedback';
import { saveFile } from '../ui/save-file';
import SvgIcon from '../ui/SvgIcon.vue';
import { copyNow, copyWhenReady } from './clipboard';

/** Past this, a browser may drop the write and still report success. */
const MAX_COPY_BYTES = 120 * 1024 * 1024;

const props = defineProps<{ replay: Replay }>();

const { busy, act } = useAction((error) => {
  const why = explain(asFailure(error));
  tell({ tone: 'bad', ...why, advice: `${t.value.log.nothingDelivered} ${why.advice}` });
});
const lastAsked = ref<'copy' | 'export'>();
/** The offer to finish a copy that the browser refused. It holds the text, so it fetches nothing. */
let secondClick: { label: string; run(): void } | undefined;

/** Both buttons come through here. `confirm` tells the user that the log is delivered. */
async function fetchLog(purpose: 'copy' | 'export'): Promise<{ log: Blob; confirm(): void }> {
  const { replay_id, complete } = props.replay;
  lastAsked.value = purpose;
  tell({ tone: 'info', title: t.value.log.fetching });
  const log = await fetchLifecycleLog(replay_id);
  const title = t.value.log.done[purpose](formatSize(log.size));
  return {
    log,
    confirm: () => tell({ tone: 'good', title, advice: complete ? '' : t.value.log.unfinished }),
  };
}

async function exportLog(): Promise<void> {
  const { log, confirm } = await fetchLog('export');
  saveFile(log, `lifecycle-log-${props.replay.replay_id}.json`);
  confirm();
}

async function copyLog(): Promise<void> {
  if (secondClick && feedback.value?.action === secondClick) return secondClick.run();
  const fetched = fetchLog('copy');
  const text = fetched.then(({ log }) => {
    if (log.size > MAX_COPY_BYTES) throw new Failure(0, 'too_large_to_copy');
    return log.text();
  });
  const copied = await copyWhenReady(text);
  const { confirm } = await fetched;
  if (copied) confirm();
  else offerSecondClick(await text, confirm);
}

function offerSecondClick(text: string, confirm: () => void): void {
  secondClick = {
    label: t.value.log.copyNow,
    async run() {
      secondClick = undefined;
      if (await copyNow(text)) confirm();
      else tell({ tone: 'bad', ...t.value.log.clipboardRefused });
    },
  };
  tell({ tone: 'warn', ...t.value.log.needsClick, action: secondClick });
}
</script>

<template>
  <button class="button primary" :aria-disabled="busy" @click="act(copyLog)">
    <SvgIcon :name="busy && lastAsked === 'copy' ? 'spinner' : 'copy'" />{{ t.log.copy }}
  </button>
  <button class="button" :aria-disabled="busy" @click="act(exportLog)">
    <SvgIcon :name="busy && lastAsked === 'export' ? 'spinner' : 'download'" />{{ t.log.export }}
  </button>
</template>
