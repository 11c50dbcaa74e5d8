### The words in exported pictures.

picture-all-sets = all sets
picture-clock = minute { $minute }, t = { $deadline }
picture-clock-no-route = minute { $minute }, t = { $deadline }, no route
picture-clock-too-late = minute { $minute }, t = { $deadline }, too late
picture-mistaken = mistaken
picture-no-font = There is no font for { $language }, so the window and pictures are in English. Install fonts-noto-cjk (on Fedora, google-noto-sans-cjk-fonts), and start keymaze again.
picture-no-font-on-windows = There is no font for { $language }, so the window and pictures are in English. Add that language in the settings of Windows, and start keymaze again.
picture-right = right
picture-unknown-extension = { $path }: a picture's name must end in .png, .svg or .gif
