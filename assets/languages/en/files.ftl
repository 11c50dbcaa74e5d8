### Opening, saving and recovering files in the editor.

files-example-title = Example: { $example }
files-untitled = Untitled
files-publish = Publish
files-publish-typed = Publish by typed path
files-type-page = Web page
files-type-picture = Picture
files-export = Export
files-export-typed = Export by typed path
files-type-pack = keymaze pack
files-type-judge-text = Judge text
files-no-such-level = There is no level { $number }, so the last is open.
files-file-unreadable = The file changed on disk, and keymaze { $why }. Your levels are as they were.
files-file-damaged = The file changed on disk and cannot be read now (line { $line }: { $message }). Your levels are as they were.
files-needs-new-name = { $path } holds other text besides its levels, which a save would lose. Save the levels under a new name.
files-no-recovery = Unsaved work cannot be copied for recovery, so save it soon: { $why }.
files-settings-not-saved = The settings could not be saved: { $why }.
files-skipped-text = In { $source }, line { $line }: { $message }.
files-saved = Saved { $path }.
files-exported = Exported { $path }.
files-reloaded = Reloaded the file, which changed on disk.
files-save-outdated = Nothing was saved, because the pack that the file dialog was for has been closed.
files-settings-not-understood = { $path } is damaged or from a newer keymaze. It is left alone, so changes to the settings will not be remembered until you correct or delete it and start again.
files-none-chosen = No file was chosen.
files-open = Open
files-open-typed = Open by typed path
files-import = Import
files-import-typed = Import by typed path
files-save = Save
files-save-typed = Save by typed path
files-choose = Choose
files-choose-typed = Choose by typed path
files-ron-keeps-everything = A name that ends in .ron keeps everything.
files-lost-work =
    { $levels ->
        [one] keymaze closed before changes to { $path } were saved. It kept a copy of { $levels } level.
       *[other] keymaze closed before changes to { $path } were saved. It kept a copy of { $levels } levels.
    }
files-lost-untitled-work =
    { $levels ->
        [one] keymaze closed before changes to an untitled pack were saved. It kept a copy of { $levels } level.
       *[other] keymaze closed before changes to an untitled pack were saved. It kept a copy of { $levels } levels.
    }
files-caveat-names =
    { $levels ->
        [one] Names are not kept: { $count } of { $levels } level.
       *[other] Names are not kept: { $count } of { $levels } levels.
    }
files-caveat-goals =
    { $levels ->
        [one] Goals are not kept: { $count } of { $levels } level.
       *[other] Goals are not kept: { $count } of { $levels } levels.
    }
files-caveat-hints =
    { $levels ->
        [one] Hints are not kept: { $count } of { $levels } level.
       *[other] Hints are not kept: { $count } of { $levels } levels.
    }
files-caveat-deadlines =
    { $levels ->
        [one] This judge has no t, and without it the answer changes: { $count } of { $levels } level.
       *[other] This judge has no t, and without it the answer changes: { $count } of { $levels } levels.
    }
files-caveat-incomplete =
    { $levels ->
        [one] Incomplete, with no start or no exit: { $count } of { $levels } level.
       *[other] Incomplete, with no start or no exit: { $count } of { $levels } levels.
    }
files-caveat-not-judge-legal =
    { $levels ->
        [one] Past the judge's limits: { $count } of { $levels } level.
       *[other] Past the judge's limits: { $count } of { $levels } levels.
    }
files-unsaved-changes = { $title } has changes that are not saved.
files-changed-elsewhere = { $title } was changed by something else, and you have changes of your own. Reloading can be undone.
files-backup-exists =
    A save of { $path } was cut short, so it may be damaged. What it held before is in { $backup }.

    If you open that backup, the file stays as it is until you save.
files-caveat-cover = The pack's title and author are not kept.
files-caveat-comments = Comments are not kept.
files-ask-save-changes = Save your changes?
files-ask-lose-details = Write as judge text?
files-ask-overwrite = Replace the file?
files-ask-write-elsewhere = Could not write
files-ask-reload = Reload the file?
files-ask-restore = Restore unsaved work?
files-ask-restore-backup = Open the backup?
files-discard-changes = Discard Changes
files-save-as-ron = Save as .ron…
files-save-anyway = Save Anyway
files-export-anyway = Export Anyway
files-choose-another-name = Choose Another Name…
files-replace = Replace
files-save-as = Save As…
files-export-as = Export As…
files-keep-mine = Keep Mine
files-reload = Reload
files-restore = Restore
files-delete-the-copy = Delete the Copy
files-open-the-backup = Open the Backup
files-delete-the-backup = Delete the Backup
files-decide-later = Decide Later
files-ask-next-time = Ask Next Time
files-could-not-read = Could not read
files-too-large = Cannot read { $source }: it is { $limit }.
files-standard-input = standard input
files-pasted-text = the pasted text
files-typed-text = your text
files-open-pack = an export cannot replace { $path }, because it is open in the editor
files-type-all = All files
files-type-levels = Levels
