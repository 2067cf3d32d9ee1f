// The errors and notes of reading pasted text and checking a printed table.
/** @type {import("./index.js").Strings} */
export default {
  "error.long-text": ["", "文本超过了 {limit} MB。请少粘贴一些。"],
  "error.no-value": ["", "还没有给出 {field}。请输入或粘贴。"],
  "error.not-integer": ["", "“{found}”不是整数。请直接用数字写出，或删掉它。"],
  "error.unmatched-bracket": ["", "括号“{found}”没有配对。请补全，或删掉它。"],
  "error.nested-list": ["", "“{found}”是嵌套或并列的列表。请只给出一个一维列表。"],
  "error.computed-list": ["", "“{found}”是生成列表的代码。请把数字逐个写出。"],
  "error.missing-number": ["", "“{found}”处缺少一个数。请补上，或删掉多余的分隔符。"],
  "error.thousands": ["", "“{found}”可能是一个数，也可能是几个数。请去掉千位分隔符，或统一使用一种分隔符。"],
  "error.extra-number": ["", "“{found}”里的数太多了。请删掉多余的数和千位分隔符。"],
  "error.backward-range": ["", "范围“{found}”写反了。请把较小的数放在前面。"],
  "error.bad-move": ["", "“{found}”不是合法的取法。每次至少取 1 个。"],
  "error.no-move-count": ["", "“{found}”中没有一个数等于后面取法的个数。请写成：n = 21, moves = [1, 3, 4]。"],
  "error.no-name": ["", "“{found}”没有名字。请写成：名字 = 值。"],
  "error.bad-square": ["", "“{found}”不是棋盘上的格子。请用 X、O，空格子用点表示。"],
  "error.ragged-board": ["", "“{found}”这一行有 {length} 格，棋盘却有 {rows} 行。棋盘应是正方形，空格子用点表示。"],

  "note.count-line": ["", "第一行的 {first} 已当作后面数字的个数。"],
  "note.maybe-count": ["", "第一个数 {first} 已保留，但它也可能是后面数字的个数。"],
  "note.not-count": ["", "第一行的 {first} 已保留：后面有 {count} 个数，与它不符。"],
  "note.move-count": ["", "前两个数已读作 n = {n} 和取法的个数 {count}。"],
  "note.several-rows": ["", "各行已依次连成一个列表。"],
  "note.comma-splits": ["", "“{found}”已读作两个数。"],
  "note.first-example": ["", "文本里有多个示例，只读取了第一个。"],
  "note.title-line": ["", "“{found}”这一行已当作标题跳过。"],
  "note.skipped-text": ["", "“{found}”没有当作输入。"],
};
