<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { describeFailure } from './text/describe/failures.ts'
import { currentLanguage } from '#locales/i18n.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { DEFAULT_NAME } from '#machines/choices/turn.ts'
import { inputValue } from '#ui/input.ts'
import TitleBanner from './TitleBanner.vue'
import { useChoices } from './useChoices.ts'

const { snapshot, send } = useChoices()
const session = computed(() => snapshot.value.context.session)
const failure = computed(() => snapshot.value.context.failure)

const play = useTemplateRef('play')
onMounted(() => play.value?.focus())
</script>

<template>
  <div class="screen narrow choices-menu">
    <TitleBanner />
    <p class="caret">
      {{ t('menu.introduction') }}
    </p>
    <p v-if="!session && currentLanguage() !== 'en'" class="dim">{{ t('menu.english') }}</p>
    <label v-if="!session" class="entry">
      <span>{{ t('menu.name') }}</span>
      <input
        type="text"
        dir="auto"
        :maxlength="NAME_LENGTH"
        :placeholder="DEFAULT_NAME"
        :value="snapshot.context.settings.name"
        @input="send({ type: 'RENAME', name: inputValue($event) })"
        @keydown.enter.prevent="send({ type: 'PLAY' })"
      />
    </label>
    <div>
      <button ref="play" class="key main" @click="send({ type: 'PLAY' })">{{ t('menu.play') }}</button>
      <button class="key" @click="send({ type: 'SCORES' })">{{ t('scores.title') }}</button>
      <button v-if="session?.user?.role === 'teacher'" class="key" @click="send({ type: 'ADMIN' })">
        {{ t('menu.admin') }}
      </button>
      <button v-if="session" class="key" @click="send({ type: 'LOG_OUT' })">
        {{ t('menu.logOut') }}
      </button>
    </div>
    <template v-if="snapshot.matches({ inside: { menu: 'warning' } })">
      <p class="warn" role="alert">{{ t('menu.unsavedWork') }}</p>
      <button class="key" @click="send({ type: 'LOG_OUT_ANYWAY' })">{{ t('menu.logOutAnyway') }}</button>
    </template>
    <template v-if="snapshot.can({ type: 'REJOIN' })">
      <p class="warn">{{ t('menu.alone') }}</p>
      <button class="key" @click="send({ type: 'REJOIN' })">{{ t('menu.rejoin') }}</button>
    </template>
    <p v-if="failure" class="bad" role="alert">
      {{ t('menu.stillLoggedIn') }} {{ describeFailure(failure) }}
    </p>
  </div>
</template>

<style scoped>
.choices-menu {
  > div {
    display: flex;
    flex-direction: column;
    gap: 0.5em;

    @container stage (height < 32rem) {
      flex-flow: row wrap;

      > .key {
        flex: 1 1 40%;
      }
    }
  }

  .caret::after {
    margin-inline-start: 1ch;
  }

  input::placeholder {
    color: var(--dim);
  }
}
</style>
