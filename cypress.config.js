// `npm run test:cypress` serves the build and supplies baseUrl.
export default {
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 15_000,
  e2e: { specPattern: 'cypress/e2e/*.cy.ts', supportFile: false },
}
