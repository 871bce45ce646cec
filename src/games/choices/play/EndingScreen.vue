<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '../text/game.ts'
import { t as common } from '#locales/common.ts'
import { toPixelPath } from '../pixels.ts'
import { useChoices } from '../useChoices.ts'
import { useTurn } from './useTurn.ts'

const PICTURES = {
  won: [
    '  #######  ',
    '###########',
    '######## ##',
    '####### ###',
    '### ## ####',
    '####  #####',
    ' ######### ',
    '  #######  ',
    '    ###    ',
  ],
  lost: [
    '#    #    #',
    ' # ##### # ',
    '  #######  ',
    ' ##  #  ## ',
    '###########',
    ' ######### ',
    '  # # # #  ',
    ' # ##### # ',
    '#    #    #',
  ],
}

const { send } = useChoices()
const { reply } = useTurn()
const hasWon = computed(() => reply.value?.outcome === 'won')
const d = computed(() => toPixelPath(hasWon.value ? PICTURES.won : PICTURES.lost))

const again = useTemplateRef('again')
onMounted(() => again.value?.focus())
</script>

<template>
  <div class="ending">
    <svg :class="hasWon ? 'good' : 'bad'" viewBox="0 0 11 9" aria-hidden="true">
      <path :d fill="currentColor" />
    </svg>
    <div id="ending" role="status">
      <h3 :class="{ bad: !hasWon }">{{ t(hasWon ? 'ending.won' : 'ending.lost') }}</h3>
      <p>{{ hasWon ? t('ending.score', { count: reply?.turn ?? 0 }) : t('ending.comfort') }}</p>
    </div>
    <div class="actions">
      <button ref="again" class="key main" aria-describedby="ending" @click="send({ type: 'NEW_GAME' })">
        {{ common('playAgain') }}
      </button>
      <button class="key" @click="send({ type: 'SCORES' })">{{ t('scores.title') }}</button>
    </div>
  </div>
</template>

<style scoped>
.ending {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: clamp(0.4em, 2.4cqh, 1.3em);
  text-align: center;

  svg {
    height: 18cqh;
    filter: drop-shadow(0 0 0.4em currentColor);
    animation: choices-print 0.7s steps(9);
  }

  h3 {
    font-size: 1.7em;
  }

  .actions {
    display: flex;
    gap: 0.6em;
  }
}
</style>
