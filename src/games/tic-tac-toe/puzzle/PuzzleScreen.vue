<script setup lang="ts">
import MatchNote from '../friend/MatchNote.vue'
import ConfettiShower from '../table/ConfettiShower.vue'

/** The frame of the daily puzzle and of Learn. Until it is ready, it shows the header alone. */
defineProps<{ label: string; isReady: boolean; isCelebrating: boolean }>()
defineSlots<Record<'header' | 'speech' | 'default' | 'progress' | 'buttons', () => unknown>>()
</script>

<template>
  <div class="puzzle-screen" role="dialog" :aria-label="label">
    <div class="sheet">
      <slot name="header" />
      <template v-if="isReady">
        <div class="speech"><slot name="speech" /></div>
        <div class="middle"><slot /></div>
        <div class="progress">
          <MatchNote />
          <slot name="progress" />
        </div>
        <div class="buttons"><slot name="buttons" /></div>
        <ConfettiShower v-if="isCelebrating" />
      </template>
    </div>
  </div>
</template>

<style src="./layout.css" />
