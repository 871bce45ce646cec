<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { ChoicesEvent } from '#machines/choices/machine.ts'
import type { GameView } from '#machines/choices/rules/game.ts'
import { toPixelPath } from './pixels.ts'

const { reply } = defineProps<{ reply: GameView }>()
defineEmits<{ send: [event: ChoicesEvent] }>()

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

const hasWon = computed(() => reply.outcome === 'won')
const d = computed(() => toPixelPath(PICTURES[reply.outcome ?? 'lost']))
const again = useTemplateRef('again')
onMounted(() => again.value?.focus())
</script>

<template>
  <div class="ending">
    <svg :class="hasWon ? 'good' : 'bad'" viewBox="0 0 11 9" aria-hidden="true">
      <path :d fill="currentColor" />
    </svg>
    <div id="ending" role="status">
      <h3 :class="{ bad: !hasWon }">{{ hasWon ? 'You win!' : 'The virus wins.' }}</h3>
      <p v-if="hasWon">Your score is {{ reply.turn }} turns. Fewer is better.</p>
      <p v-else>You lose this time. In real life, a trusted adult can help you put things right.</p>
    </div>
    <div class="ways">
      <button
        ref="again"
        class="key main"
        aria-describedby="ending"
        @click="$emit('send', { type: 'NEW_GAME' })"
      >
        Play again
      </button>
      <button class="key" @click="$emit('send', { type: 'SCORES' })">Scores</button>
    </div>
  </div>
</template>

<style>
@layer game {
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

    .ways {
      display: flex;
      gap: 0.6em;
    }
  }
}
</style>
