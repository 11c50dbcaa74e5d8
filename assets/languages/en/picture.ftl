### The words in exported pictures.

picture-clock = minute { $minute }, t = { $deadline }
picture-unknown-extension = { $path }: a picture's name must end in .png, .svg or .gif
picture-all-sets = all sets
picture-clock-no-route = minute { $minute }, t = { $deadline }, no route
picture-clock-too-late = minute { $minute }, t = { $deadline }, too late
picture-right = right
picture-mistaken = mistaken
