"""Facts in words. Each fact code has one whole gettext sentence, in a module of `sentences`.

A module there defines `SENTENCES`, from code to `gettext_lazy(...)`, or to
`ngettext_lazy(..., "count")` where the `count` value decides the plural. A sentence may use:

- `%(tiles)s`, and `%(group1)s`, `%(group2)s`, ...: drawn in the line. An explanation draws the
  tiles and groups that the sentence leaves out beneath it, and shows a `han` or `fu` value beside.
- Any value of the fact. Its name says how it is shown: one that ends in `tile` is a tile, in
  `seat` or `wind` a wind, in `yaku` a yaku, in `rules` a ruleset, in `phrase` another code's words.
  `prose` is a teacher's own line of text, with tiles in backticks.
"""
