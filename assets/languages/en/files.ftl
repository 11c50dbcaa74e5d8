### Opening, saving and recovering files in the editor.

files-ask-lose-details = Write as judge text?
files-ask-next-time = Ask Next Time
files-ask-overwrite = Replace the file?
files-ask-reload = Reload the file?
files-ask-restore = Restore unsaved work?
files-ask-restore-backup = Open the backup?
files-ask-save-changes = Save your changes?
files-ask-write-elsewhere = Could not write
files-backup-exists =
    A save of { $path } was cut short, so it may be damaged. What it held before is in { $backup }.

    If you open that backup, the file stays as it is until you save.
files-caveat-comments = Comments are not kept.
files-caveat-cover = The pack's title and author are not kept.
files-caveat-deadlines =
    { $levels ->
        [one] This judge has no t, and without it the answer changes: { $count } of { $levels } level.
       *[other] This judge has no t, and without it the answer changes: { $count } of { $levels } levels.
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
files-caveat-incomplete =
    { $levels ->
        [one] Incomplete, with no start or no exit: { $count } of { $levels } level.
       *[other] Incomplete, with no start or no exit: { $count } of { $levels } levels.
    }
files-caveat-names =
    { $levels ->
        [one] Names are not kept: { $count } of { $levels } level.
       *[other] Names are not kept: { $count } of { $levels } levels.
    }
files-caveat-not-judge-legal =
    { $levels ->
        [one] Past the judge's limits: { $count } of { $levels } level.
       *[other] Past the judge's limits: { $count } of { $levels } levels.
    }
files-changed-elsewhere = { $title } was changed by something else, and you have changes of your own. Reloading can be undone.
files-choose = Choose
files-choose-another-name = Choose Another Name…
files-choose-typed = Choose by typed path
files-could-not-read = Could not read
files-decide-later = Decide Later
files-delete-the-backup = Delete the Backup
files-delete-the-copy = Delete the Copy
files-discard-changes = Discard Changes
files-example-title = Example: { $example }
files-export = Export
files-export-anyway = Export Anyway
files-export-as = Export As…
files-export-typed = Export by typed path
files-exported = Exported { $path }.
files-file-damaged = The file changed on disk and cannot be read now (line { $line }: { $message }). Your levels are as they were.
files-file-unreadable = The file changed on disk, and keymaze { $why }. Your levels are as they were.
files-import = Import
files-import-typed = Import by typed path
files-keep-mine = Keep Mine
files-lost-untitled-work =
    { $levels ->
        [one] keymaze closed before changes to an untitled pack were saved. It kept a copy of { $levels } level.
       *[other] keymaze closed before changes to an untitled pack were saved. It kept a copy of { $levels } levels.
    }
files-lost-work =
    { $levels ->
        [one] keymaze closed before changes to { $path } were saved. It kept a copy of { $levels } level.
       *[other] keymaze closed before changes to { $path } were saved. It kept a copy of { $levels } levels.
    }
files-needs-new-name = { $path } holds other text besides its levels, which a save would lose. Save the levels under a new name.
files-no-recovery = Unsaved work cannot be copied for recovery, so save it soon: { $why }.
files-no-such-level = There is no level { $number }, so the last is open.
files-none-chosen = No file was chosen.
files-open = Open
files-open-pack = an export cannot replace { $path }, because it is open in the editor
files-open-the-backup = Open the Backup
files-open-typed = Open by typed path
files-pasted-text = the pasted text
files-publish = Publish
files-publish-typed = Publish by typed path
files-reload = Reload
files-reloaded = Reloaded the file, which changed on disk.
files-replace = Replace
files-restore = Restore
files-ron-keeps-everything = A name that ends in .ron keeps everything.
files-save = Save
files-save-anyway = Save Anyway
files-save-as = Save As…
files-save-as-ron = Save as .ron…
files-save-outdated = Nothing was saved, because the pack that the file dialog was for has been closed.
files-save-typed = Save by typed path
files-saved = Saved { $path }.
files-settings-not-saved = The settings could not be saved: { $why }.
files-settings-not-understood = { $path } is damaged or from a newer keymaze. It is left alone, so changes to the settings will not be remembered until you correct or delete it and start again.
files-skipped-text = In { $source }, line { $line }: { $message }.
files-standard-input = standard input
files-too-large = Cannot read { $source }: it is { $limit }.
files-type-all = All files
files-type-judge-text = Judge text
files-type-levels = Levels
files-type-pack = keymaze pack
files-type-page = Web page
files-type-picture = Picture
files-typed-text = your text
files-unsaved-changes = { $title } has changes that are not saved.
files-untitled = Untitled
