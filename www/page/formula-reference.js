// The language in brief, for beside the editor. docs/formula.md has all of it.
/** @type {{ code: string, meaning: [en: string, zh: string] }[]} */
export default [
  { code: "a = [1, 5, 2]", meaning: ["A constant: an integer, a list or a string", "常量：整数、列表或字符串"] },
  {
    code: "dp[i][j] = …",
    meaning: ["A clause, with one to three indices. New names bind", "一条转移，有一到三个下标；新名字代表该下标"],
  },
  {
    code: "dp[0][j], dp[i][i]",
    meaning: ["Base cases go above: the first clause that matches is used", "边界条件写在上面：采用第一条匹配的转移"],
  },
  { code: "answer = dp[0][n-1]", meaning: ["What to compute", "要求的答案"] },
  { code: "+ - * // % **", meaning: ["Integer arithmetic, as in Python", "整数运算，规则同 Python"] },
  { code: "& | ^ ~ << >>", meaning: ["Bit operations", "位运算"] },
  { code: "0 <= i < n and not x", meaning: ["Conditions; && || ! work too", "条件；也可以写 && || !"] },
  { code: "x if c else y", meaning: ["A choice; c ? x : y works too", "条件表达式；也可以写 c ? x : y"] },
  { code: "a[i], a[i:j], len(a)", meaning: ["An item, a slice without j, the length", "元素、切片（不含 j）、长度"] },
  {
    code: "min max sum xor any all mex",
    meaning: ["Over arguments, a list or a generator", "作用于多个参数、列表或生成器"],
  },
  {
    code: "min(… for k in range(i, j) if …)",
    meaning: ["A generator. Add default=0 if it may be empty", "生成器；可能为空时加上 default=0"],
  },
  { code: "inf True False abs isqrt", meaning: ["Built in. # starts a comment", "内置的值和函数。# 之后是注释"] },
];
