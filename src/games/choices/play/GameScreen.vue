<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { describeFailure } from '../text/describe/failures.ts'
import { useGameKeys } from '#ui/keys.ts'
import EndingScreen from './EndingScreen.vue'
import FeedbackBar from './FeedbackBar.vue'
import GameGauges from './GameGauges.vue'
import QuestionCard from './QuestionCard.vue'
import { useTurn } from './useTurn.ts'

const { snapshot, send } = useTurn()
const failure = computed(() => snapshot.value.context.failure)

// A key that is held down must not answer one question after another.
useGameKeys({
  digit: (digit, { repeat }) => !repeat && send({ type: 'ANSWER', choice: digit - 1 }),
  A: ({ repeat }) => !repeat && send({ type: 'ADVICE' }),
})
</script>

<template>
  <div class="screen">
    <h2 class="unseen">{{ t('title') }}</h2>
    <GameGauges />
    <p v-if="failure" class="bad pinned" role="alert">
      {{ describeFailure(failure) }} {{ snapshot.matches('retrying') ? t('game.retrying') : '' }}
    </p>
    <EndingScreen v-if="snapshot.matches('over')" />
    <QuestionCard v-else />
    <FeedbackBar />
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
}
</style>
