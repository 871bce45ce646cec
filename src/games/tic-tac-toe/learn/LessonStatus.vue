<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '#ui/AppIcon.vue'
import PuzzleStatus from '../puzzle/PuzzleStatus.vue'
import { DEFENDERS, LEARNER, TEACHER } from './cast.ts'
import { describePosition, presentStatus, SIGNS } from './status.ts'
import { useLearn } from './useLearn.ts'

const { snapshot } = useLearn()
const status = computed(() => presentStatus(snapshot.value))
</script>

<template>
  <PuzzleStatus
    :status
    :mark="LEARNER"
    :defender="DEFENDERS[snapshot.context.lesson]"
    :stand-in="snapshot.matches({ open: { lesson: 'showing' } }) ? TEACHER : undefined"
    :is-celebrating="snapshot.matches({ open: { lesson: 'solved' } })"
  >
    <template #sign>
      <AppIcon :key="status.sign" class="sign" :class="status.sign" :path="SIGNS[status.sign]" />
    </template>
    <span v-if="snapshot.matches({ open: { lesson: 'yourTurn' } })" class="unseen">
      {{ describePosition(snapshot.context) }}
    </span>
  </PuzzleStatus>
</template>

<style scoped>
.sign {
  width: 1.8em;
  height: 1.8em;
  margin-inline-end: 0.4em;
  padding: 0.28em;
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
  vertical-align: middle;
  animation: spin-in 0.3s ease-out;

  @container stage (height < 34rem) {
    font-size: 0.8em;
  }
}

.wrong {
  color: #fff;
  background: #d2281c;
  stroke-width: 4;
}

.play {
  color: #fff;
  background: var(--warm);
  animation: press 0.5s ease-in-out infinite alternate;
}

.right,
.again {
  color: #4a3000;
  background: var(--gold);
}

@keyframes press {
  to {
    scale: 1.18;
  }
}
</style>
