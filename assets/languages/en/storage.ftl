### Errors in reading and writing files.

storage-a-gif = a GIF picture
storage-a-page = a web page
storage-a-png = a PNG picture
storage-an-svg = an SVG picture
storage-cannot-read = cannot read { $path }: { $cause }
storage-cannot-write = cannot write { $path }: { $cause }
storage-disk-full = No space left on device
storage-holds-damaged-levels = text that looks like levels but has an error
storage-holds-data = other data
storage-holds-foreign = { $product } that keymaze does not recognise as its own
storage-holds-levels-and-text =
    { $levels ->
        [one] { $levels } level and other text
       *[other] { $levels } levels and other text
    }
storage-holds-own = { $product } that keymaze made
storage-holds-text = other text
storage-holds-unreadable = something that keymaze cannot read
storage-is-a-directory = Is a directory
storage-may-be-damaged = { $why }; the file may be damaged, and a copy of its old contents is in { $kept }
storage-not-a-directory = Not a directory
storage-not-found = No such file or directory
storage-permission-denied = Permission denied
storage-read-only = the file is read-only
storage-would-lose-backup = { $path } has a backup from a save that was cut short, { $backup }, which would be lost
storage-would-lose-changes = { $path } has changed since it was read. It now holds { $holding }, which would be lost
storage-would-lose-deadlines = { $path } holds each level's t, which would be lost because that judge's format has none
storage-would-lose-other-text = { $path } holds other text besides its levels, which would be lost
storage-would-lose-whole = { $path } holds { $holding }, which would be lost
