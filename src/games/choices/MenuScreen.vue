<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { UNNAMED, type ChoicesEvent, type ChoicesSnapshot } from '#machines/choices/machine.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import TitleBanner from './TitleBanner.vue'

defineProps<{ snapshot: ChoicesSnapshot }>()
const emit = defineEmits<{ send: [event: ChoicesEvent] }>()

const play = useTemplateRef('play')
onMounted(() => play.value?.focus())
const reload = (): void => location.reload()
const rename = (event: Event): void =>
  emit('send', { type: 'NAME', name: (event.target as HTMLInputElement).value })
</script>

<template>
  <div class="screen narrow choices-menu">
    <TitleBanner />
    <p class="caret">
      Every choice online leads somewhere. Raise your Reputation to 100 before the Virus gets there.
    </p>
    <label v-if="!snapshot.context.classroom" class="entry">
      <span>Your name, for the scores</span>
      <input
        type="text"
        dir="auto"
        :maxlength="NAME_LENGTH"
        :placeholder="UNNAMED"
        :value="snapshot.context.settings.name"
        @input="rename"
        @keydown.enter.prevent="emit('send', { type: 'PLAY' })"
      />
    </label>
    <div>
      <button ref="play" class="key main" @click="emit('send', { type: 'PLAY' })">Play</button>
      <button class="key" @click="emit('send', { type: 'SCORES' })">Scores</button>
      <button v-if="snapshot.can({ type: 'ADMIN' })" class="key" @click="emit('send', { type: 'ADMIN' })">
        Admin
      </button>
      <button v-if="snapshot.context.classroom" class="key" @click="emit('send', { type: 'LOG_OUT' })">
        Log out
      </button>
    </div>
    <template v-if="!snapshot.context.classroom && snapshot.context.settings.hadClassroom">
      <p class="warn">You are playing on your own. Your teacher will not see these games.</p>
      <button class="key" @click="reload">Rejoin the classroom</button>
    </template>
    <p v-if="snapshot.context.trouble" class="bad" role="alert">
      You are still logged in. {{ snapshot.context.trouble }}
    </p>
  </div>
</template>

<style>
@layer game {
  .choices-menu {
    > div {
      display: flex;
      flex-direction: column;
      gap: 0.5em;

      @container stage (height < 32rem) {
        flex-flow: row wrap;

        > * {
          flex: 1 1 40%;
        }
      }
    }

    ::placeholder {
      color: var(--dim);
    }
  }
}
</style>
