<script setup lang="ts">
import { listKeys } from '../text/describe/game.ts'
import { currentLanguage } from '#locales/i18n.ts'
import { t as content } from '../text/content.ts'
import { t } from '../text/game.ts'
import { PLACEABLE, FIRST_WORD } from '#machines/rulebound/rules/things.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import ThingIcon from '../board/ThingIcon.vue'
</script>

<template>
  <ModalDialog :title="t('words.title')" wide>
    <p>{{ t('words.intro') }}</p>
    <p v-if="currentLanguage() !== 'en'">{{ t('words.english') }}</p>
    <ul>
      <li v-for="(word, kind) in WORDS" :key="kind">
        <span class="swatch"
          ><ThingIcon :kind="FIRST_WORD + kind" /><ThingIcon v-if="PLACEABLE.includes(kind)" :kind
        /></span>
        <span class="unseen" lang="en">{{ word.name }}:</span> {{ content(`meaning.${word.name}`) }}
      </li>
    </ul>
    <ul>
      <li v-for="[key, use] in listKeys()" :key>
        <strong>{{ key }}</strong> {{ use }}
      </li>
    </ul>
    <p>{{ t('words.touch') }}</p>
  </ModalDialog>
</template>

<style scoped>
ul {
  columns: 12rem;
  padding: 0;
  font-size: 0.9rem;
  line-height: 1.15;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding-block: 0.12rem;
  break-inside: avoid;
}

.swatch {
  display: flex;
  flex: none;
  padding: 0.15rem;
  border-radius: 0.55rem;
  background: #275246;

  svg {
    width: 2.1rem;
  }
}
</style>
