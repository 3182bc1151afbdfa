import { onMounted, onUnmounted, ref, type Ref } from 'vue';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Takes files dropped anywhere in the window. The result is true while some are held over it. */
export function useFileDrop(onDrop: (files: File[]) => void): Ref<boolean> {
  const isOver = ref(false);

  function follow(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver.value = event.type === 'dragover';
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  }

  onMounted(() => DRAG_EVENTS.forEach((type) => addEventListener(type, follow)));
  onUnmounted(() => DRAG_EVENTS.forEach((type) => removeEventListener(type, follow)));
  return isOver;
}
