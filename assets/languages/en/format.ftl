### Errors and warnings about a file's text. Each follows `FILE:LINE:COLUMN:`.

format-ambiguous-ellipsis = cannot tell which `……` is the exit and which are dots; write the exit as `^`
format-bad-byte = this byte is not UTF-8 or GBK text; save the file as UTF-8
format-bad-deadline = the deadline must be 1 or more, and its limit is 4,294,967,295
format-bad-size = the { $part } must be a whole number, 1 or more, not `{ $word }`
format-bad-t = t must be a whole number, 1 or more, not `{ $word }`
format-bad-tile-for-judge = `{ $symbol }` is not a valid tile; { $title } uses { $tiles }, and keys { $keys }
format-broken-utf16 = the UTF-16 text is broken or cut short here
format-empty-pack = the file has no levels
format-extra-row =
    { $promised ->
        [one] this is an extra row: the header says { $promised } row, and a new level needs its own header
       *[other] this is an extra row: the header says { $promised } rows, and a new level needs its own header
    }
format-fourth-number = the header has a fourth number; it must be just { $header }
format-goal-decoys = in the goal's decoys, { $why }
format-goal-keep = { $area } is not an area inside the level; write (top row, left column, bottom row, right column), counted from 1
format-goal-minutes = the goal's minutes must be 1 or more
format-goal-order = in the goal's order, { $why }
format-header-with-t = `rows columns t`
format-header-without-rows = this header has no rows under it
format-header-without-t = `rows columns`
format-judge-baekjoon = Baekjoon 1194
format-judge-cerc = CERC Key Task
format-judge-hdu = HDU 1429
format-limit-bytes = past the limit of 64 MiB per file
format-limit-cells = past the limit of 256 rows and 256 columns
format-limit-columns = past the limit of 256 columns
format-limit-deadline = past the limit of 4,294,967,295 for the deadline t
format-limit-levels = past the limit of 1,000,000 levels per file
format-limit-nesting = past the limit of 32 nested brackets
format-limit-rows = past the limit of 256 rows
format-missing-row =
    { $promised ->
        [one] a row is missing: the header says { $promised } row, but the level has { $found }
       *[other] a row is missing: the header says { $promised } rows, but the level has { $found }
    }
format-more-like-this = { $fault } ({ $more } more like this from here on)
format-newer-version = made by a newer keymaze; this one reads up to version { $known }
format-no-levels = no levels were found; a level starts with the line { $header }
format-no-rows = no rows were found
format-number-of-columns = number of columns
format-number-of-rows = number of rows
format-number-past-limit = { $number } is { $limit }
format-other-dialect = this text is in the format of { $judge }; use `--dialect { $dialect }` (or `--from` with `convert`)
format-past-limit = the input is { $limit }
format-rows-without-header = these rows have no header directly above them; a level starts with the line { $header }
format-second-start = there is a second start here; the first is at line { $line }, column { $column }
format-short-header = the header has no { $part }; it must be { $header }
format-sizes-swapped =
    rows and columns look swapped: the header says { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of length { $columns }, but the level has { $columns ->
        [one] { $columns } row
       *[other] { $columns } rows
    } of length { $rows }
format-skipped-text =
    { $levels ->
        [one] read { $levels } level, and skipped the other text
       *[other] read { $levels } levels, and skipped the other text
    }
format-third-number = the header has a third number; it must be just { $header }
format-unwritable-empty = the file would be empty; it needs at least one level
format-unwritable-level = the file would be { $judge } text, which cannot store { $level }
format-unwritable-past-limit = the file would be { $limit }
format-unwritable-several-levels = the file would be { $judge } text with several levels, but that judge allows only one level per file
format-version-zero = there is no version 0; the first is 1
format-wrong-answer = the posted answer to level { $level } is { $posted }, but the right one is { $right }
format-wrong-cell-count =
    { $found ->
        [one] this level is written on one line and has { $found } cell, not { $cells } ({ $rows } × { $columns })
       *[other] this level is written on one line and has { $found } cells, not { $cells } ({ $rows } × { $columns })
    }
format-wrong-count =
    { $promised ->
        [one] the first line says that the file has { $promised } level, but it has { $found }
       *[other] the first line says that the file has { $promised } levels, but it has { $found }
    }
format-wrong-group =
    { $found ->
        [one] this level is written on one line and has a group of { $found } cell, but each row must have { $columns }
       *[other] this level is written on one line and has a group of { $found } cells, but each row must have { $columns }
    }
format-wrong-length =
    { $found ->
        [one] row { $row } has { $found } cell, not { $wanted }
       *[other] row { $row } has { $found } cells, not { $wanted }
    }
format-zero-byte = there is a zero byte here; if the file is UTF-16 with no byte order mark (BOM), save it as UTF-8
