<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '../text/past-games.ts'
import type { PastGame, Place } from '#machines/tic-tac-toe/past/machine.ts'
import PastGameRow from './PastGameRow.vue'

const { games, hasMore, place } = defineProps<{ games: PastGame[]; hasMore: boolean; place?: Place }>()
const emit = defineEmits<{ more: []; review: [place: Place] }>()

const scroller = useTemplateRef('scroller')
const rows = (): HTMLElement[] => [...(scroller.value?.querySelectorAll<HTMLElement>('li button') ?? [])]

function review(game: PastGame): void {
  emit('review', { id: game.id, scrolled: scroller.value?.scrollTop ?? 0 })
}

/** The next page is asked for a screenful before the end, so that it is there in time. */
function onScroll(): void {
  if (!scroller.value) return
  const { scrollHeight, scrollTop, clientHeight } = scroller.value
  if (hasMore && scrollTop > 0 && scrollHeight - scrollTop < 2 * clientHeight) emit('more')
}

/** The button moves down or goes, so the focus is put on the row from which the new ones carry on. */
function showMore(): void {
  rows().at(-1)?.focus()
  emit('more')
}

function onKey(event: KeyboardEvent): void {
  const all = rows()
  const now = all.indexOf(event.target as HTMLElement)
  const next = { ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: all.length - 1 }[event.key]
  if (next === undefined) return
  event.preventDefault()
  all[next]?.focus()
}

onMounted(() => {
  const row = rows()[games.findIndex(({ id }) => id === place?.id)]
  if (!row) return
  scroller.value?.scrollTo({ top: place?.scrolled })
  row.focus()
})
</script>

<template>
  <div ref="scroller" class="scroller" @scroll.passive="onScroll">
    <ul @keydown="onKey">
      <li v-for="game in games" :key="game.id" v-memo="[game]">
        <PastGameRow :game @click="review(game)" />
      </li>
    </ul>
    <button v-if="hasMore" class="button" @click="showMore">{{ t('more') }}</button>
  </div>
</template>

<style scoped>
.scroller {
  margin-inline: -1.2rem;
  padding: 0.4rem 1.2rem 1.2rem;
  overflow-y: auto;
  overscroll-behavior: contain;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0;
  list-style: none;
}

.button {
  display: flex;
  margin: 0.9rem auto 0;
}
</style>
