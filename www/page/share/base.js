// Where others can reach gamedp's files.

const LOCAL_NAME = /^[^.:]+$|\.(localhost|local|lan|internal|home\.arpa)$/;
const LOCAL_V4 = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const LOCAL_V6 = /^\[(::|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;

/** Whether only this computer, or its network, can open an address. @param {URL} address */
export function isLocal({ protocol, hostname }) {
  const host = hostname.replace(/\.$/, "");
  return !/^https?:$/.test(protocol) || [LOCAL_NAME, LOCAL_V4, LOCAL_V6].some((pattern) => pattern.test(host));
}

/** The folder that typed text names, with or without its scheme or a page's name. Null if it is no web address. @param {string} text */
export function folderOf(text) {
  const typed = text.trim();
  try {
    const { protocol, origin, pathname } = new URL(/^[a-z][\w+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
    if (!/^https?:$/.test(protocol) || /\s|%/.test(origin) || /^[./]/.test(typed)) return null;
    return new URL(origin + pathname.replace(/[^/]*\.(html?|js)$/, "").replace(/\/?$/, "/"));
  } catch {
    return null;
  }
}
