### The words in exported pictures.

picture-clock = minute { $minute }, t = { $deadline }
picture-unknown-extension = { $path }: a picture's name must end in .png, .svg or .gif
picture-all-sets = all sets
picture-clock-no-route = minute { $minute }, t = { $deadline }, no route
picture-clock-too-late = minute { $minute }, t = { $deadline }, too late
picture-right = right
picture-mistaken = mistaken
picture-no-font = This computer has no font for { $language }, so the window and pictures are in English. Install the package fonts-noto-cjk on Debian or Ubuntu, or google-noto-sans-cjk-fonts on Fedora. On Windows, add the language in Settings. Then start keymaze again.
