"""Characters and patterns that the parts of the text parser share."""

# A placeholder or link hides from Markdown as its number between these two, a link's after `LINK`. Unicode sets the two
# aside for a program's own use; loading refuses files that hold them.
OPEN, CLOSE, LINK = "\ufdd0", "\ufdd1", "L"
CJK = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"

# Where a backslash parts two figures, as in `+1\+2` or `4+\-`, and escapes nothing.
BACKSLASH_AS_SLASH = rf'(?<=[-+%"″\d}}{CLOSE}])\\(?=[-(]|\+[\d{{{OPEN}])'
# Where a backtick stands for an apostrophe or for feet, as in 6`, and opens no code span.
BACKTICK_AS_SIGN = r"(?<=[0-9A-Za-zА-яЁё`])`"
# The results that number one item of a list: `3`, `2-3`, `6+`.
ITEM_NUMBER = r"[0-9]{1,4}(?:[-–—~〜][0-9]{1,4}|\+)|[0-9]{1,9}"
