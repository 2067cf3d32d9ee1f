// Lessons on the page.
/** @import { Page } from "../page.js" */

/** The header's way in. @param {Page} _page @returns {HTMLElement | null} */
export const lessonsButton = (_page) => null;

/** The bar above the figure while a lesson is open. @param {Page} _page @returns {HTMLElement | null} */
export const lessonBar = (_page) => null;
