// Sharing and exporting what is on screen.
/** @import { Page } from "../page.js" */

/** The header's buttons. @param {Page} _page @returns {HTMLElement[]} */
export const shareButtons = (_page) => [];
