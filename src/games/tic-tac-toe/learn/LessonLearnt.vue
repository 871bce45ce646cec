<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '../text/learn.ts'
import { STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { findLessonAfter } from '#machines/tic-tac-toe/learn/progress.ts'
import AppIcon from '#ui/AppIcon.vue'
import MarkCharacter from '#ui/MarkCharacter.vue'
import StarRow from '../puzzle/StarRow.vue'
import ComputerCharacter from '../table/ComputerCharacter.vue'
import { LEARNER, TEACHER } from './cast.ts'
import { PLAY } from './icons.ts'
import LessonPicture from './LessonPicture.vue'
import { useLearn } from './useLearn.ts'

const emit = defineEmits<{ close: [] }>()

const { snapshot, send } = useLearn()
const lesson = computed(() => snapshot.value.context.lesson)
const next = computed(() => findLessonAfter(snapshot.value.context.progress, lesson.value))

const goOn = (): void => (next.value ? send({ type: 'CHOOSE_LESSON', lesson: next.value }) : emit('close'))

const button = useTemplateRef('button')
onMounted(() => button.value?.focus())
</script>

<template>
  <div class="learnt card">
    <StarRow :count="STEPS[lesson]" :out-of="STEPS[lesson]" />
    <div class="cast">
      <ComputerCharacter :level="TEACHER" expression="cheering" />
      <MarkCharacter :mark="LEARNER" expression="cheering" />
      <ComputerCharacter v-if="!next" level="best" expression="cheering" />
    </div>
    <button ref="button" class="button primary" @click="goOn">
      <span v-if="next" class="plate"><LessonPicture :lesson="next" /></span>
      {{ t(next ? 'action.next' : 'action.finish') }}
      <AppIcon class="onward" :path="PLAY" />
    </button>
  </div>
</template>

<style scoped>
.learnt {
  --unit: min(1cqmin, 0.36rem);
  display: grid;
  align-content: space-evenly;
  justify-items: center;
  width: calc(100 * var(--unit));
  height: calc(100 * var(--unit));
  animation: appear 0.3s;
}

.stars {
  font-size: calc(19 * var(--unit));

  :deep(svg) {
    animation: spin-in 0.45s calc(var(--star) * 0.2s) backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
}

.cast {
  display: flex;
  gap: calc(3 * var(--unit));

  > * {
    width: calc(28 * var(--unit));
    height: calc(28 * var(--unit));
  }
}

.button {
  width: 86%;
  height: max(var(--control), 3.2em);
  padding: 0 0.6em;
  font-size: max(0.85rem, 6.4 * var(--unit));

  .icon {
    font-size: 1.5em;
    fill: currentColor;
    animation: nudge 0.6s ease-in-out infinite alternate;
  }
}

.plate {
  padding: 0.12em;
  border-radius: 24%;
  background: var(--surface);
  font-size: 2.1em;
}

@keyframes nudge {
  to {
    transform: translateX(18%);
  }
}
</style>
