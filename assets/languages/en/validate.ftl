### The faults that `keymaze validate` lists. Each follows `FILE:LINE:COLUMN:`.

validate-bad-columns = the judge allows { $least } to { $most } columns, not { $word }
validate-bad-deadline = the judge allows t from 1 to 2,147,483,647, not { $word }
validate-bad-rows = the judge allows { $least } to { $most } rows, not { $word }
validate-blank-line-at-end = there is a blank line at the end of the file
validate-blank-line-at-top = there is a blank line before the first header
validate-blank-line-in-level = there is a blank line inside a level
validate-blanks-between-cells = there is whitespace between cells
validate-blanks-on-empty-line = a blank line must not contain whitespace
validate-byte-order-mark = a UTF-8 byte order mark (BOM) is not allowed
validate-comma = the header has a comma; put one space between its numbers
validate-cr = the line ends with CR, but must end with LF
validate-cr-lf = the line ends with CRLF (Windows style), but must end with LF
validate-doubled-blank = the header has more than one space between its numbers
validate-extra-row = the level has more rows than its header says
validate-indent = the line starts with whitespace
validate-junk-after-header = there is extra text after the header's numbers
validate-junk-after-level = there is extra text after a level
validate-junk-at-top = there is extra text before the first header
validate-kind-bad-deadline = t is outside the judge's limits
validate-kind-bad-size = a size is outside the judge's limits
validate-kind-missing-row = a row is missing
validate-kind-no-tile = a character is not a valid tile
validate-kind-short-header = a header has too few numbers
validate-kind-wrong-length = a row has the wrong length
validate-leading-zero = the number has a leading zero
validate-missing-row =
    { $found ->
        [one] the level has { $found } row, not { $wanted }
       *[other] the level has { $found } rows, not { $wanted }
    }
validate-no-blank-line-after-levels = a blank line is missing after the last level
validate-no-blank-line-between-levels = a blank line is missing between levels
validate-no-exit = the level has no exit
validate-no-final-line-end = the last line does not end with a newline
validate-no-last-line = the input must end with the line `{ $line }`
validate-no-levels = the file has no levels
validate-no-start = the level has no start
validate-not-digits = this must be a number, written with only the digits 0 to 9
validate-other-separator = a tab or other separator is used instead of one space
validate-ron = the file is RON, not judge text; convert it with `keymaze convert`
validate-row-without-header = this row has no header above it
validate-second-blank-line = there is more than one blank line
validate-second-exit = there is a second exit; the judge allows only one
validate-second-level = the judge allows only one level per file
validate-second-start = there is a second start; the judge allows only one
validate-short-header = the header must have { $numbers } numbers, { $header }
validate-terminator = the judge's input has no `0 0 0` line; remove it
validate-text-after-last-line = there is text after the line that ends the input
validate-trailing-blanks = the line ends with whitespace
validate-utf16 = the file is UTF-16, but must be ASCII
