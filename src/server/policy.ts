/** Nothing may be fetched from, or sent to, another origin. The cursors are `data:` images. */
export const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
