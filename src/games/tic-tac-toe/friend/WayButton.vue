<script setup lang="ts">
import { useId } from 'vue'
import { t } from '../text/friend.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'

defineProps<{ way: 'live' | 'link' }>()
defineEmits<{ choose: [] }>()

const noteId = useId()
</script>

<template>
  <div class="way">
    <button :aria-describedby="noteId" @click="$emit('choose')">
      <span class="picture">
        <MarkCharacter mark="X" :expression="way === 'live' ? 'cheering' : 'smiling'" />
        <svg class="character" viewBox="0 0 40 40" aria-hidden="true">
          <path
            v-if="way === 'live'"
            d="M24 4 9 23h10l-3 13 15-19H21z"
            fill="var(--gold)"
            stroke="var(--gold-side)"
          />
          <path v-else d="M6 11h28v20H6zm0 1 14 10 14-10" fill="var(--surface)" stroke="var(--accent)" />
        </svg>
        <MarkCharacter mark="O" :expression="way === 'live' ? 'cheering' : 'thinking'" />
      </span>
      <strong>{{ t(`invite.${way}`) }}</strong>
    </button>
    <small :id="noteId">{{ t(`invite.${way}Note`) }}</small>
  </div>
</template>

<style scoped>
.way {
  display: grid;
  align-content: start;
  gap: min(0.6rem, 2vh);
}

button {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.15rem;
  padding: min(0.9rem, 1.8vh) 0.5rem;
  border-radius: 1rem;
  background: var(--tile);
  box-shadow: 0 0.2rem var(--tile-side);
  line-height: 1.15;
  cursor: pointer;

  &:hover {
    background: var(--tile-lit);
  }
}

.picture {
  display: grid;
  grid-template-columns: 3fr 2fr 3fr;
  align-items: center;
  width: min(9rem, 30vw, 28vh);
  margin-block-end: min(0.4rem, 0.6vh);

  > :nth-child(2) {
    stroke-width: 2.6;
  }
}

strong {
  font-size: 1.2rem;
}

small {
  color: var(--ink-soft);
  font-size: 0.8rem;
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
}
</style>
