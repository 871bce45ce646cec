<script setup lang="ts">
import ModalDialog from '#ui/ModalDialog.vue'
import AboutArt from './AboutArt.vue'

const about = __ABOUT__
</script>

<template>
  <ModalDialog :title="`About ${about.name}`" class="about">
    <AboutArt />
    <div>
      <p>{{ about.description }}</p>
      <dl>
        <dt>Version</dt>
        <dd>{{ about.version }}</dd>
        <dt>Author</dt>
        <dd>{{ about.author }}</dd>
        <dt>Licence</dt>
        <dd>{{ about.license }}</dd>
        <dt>Typeface</dt>
        <dd>Fredoka, under the SIL Open Font License</dd>
        <dt>Words</dt>
        <dd>From the Spache, Dale–Chall and SCOWL lists</dd>
      </dl>
    </div>
  </ModalDialog>
</template>

<style>
@layer shell {
  .about {
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 0.25rem 1rem;
      margin-top: 0.8rem;
    }

    dt {
      color: var(--ink-soft);
    }

    @media (height < 30em) and (width > 34em) {
      &.modal {
        width: min(42rem, 100vw - 1.5rem);
      }

      .modal-body {
        grid-template-columns: 1fr 1.1fr;
        align-items: center;
        gap: 1rem;
      }
    }
  }
}
</style>
