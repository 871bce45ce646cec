<script setup lang="ts">
import { PLACEABLE, FIRST_WORD } from '#machines/rulebound/rules/things.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { KEYS } from './keys.ts'
import ThingIcon from './ThingIcon.vue'
</script>

<template>
  <ModalDialog title="Words and keys" wide class="glossary">
    <p>
      Three words in a line make a rule, read rightwards or downwards: ROCK IS PUSH, or ROCK IS FLAG. Words
      can always be pushed, so rules can be made and broken.
    </p>
    <ul>
      <li v-for="(word, kind) in WORDS" :key="kind">
        <span class="swatch"
          ><ThingIcon :kind="FIRST_WORD + kind" /><ThingIcon v-if="PLACEABLE.includes(kind)" :kind
        /></span>
        <span class="unseen">{{ word.name }}:</span> {{ word.meaning }}
      </li>
    </ul>
    <ul>
      <li v-for="[key, use] in KEYS" :key>
        <strong>{{ key }}</strong> {{ use }}
      </li>
    </ul>
    <p>On a touch screen, swipe the board or use the pad.</p>
  </ModalDialog>
</template>

<style>
@layer game {
  .glossary {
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
  }
}
</style>
