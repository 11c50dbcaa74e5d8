picture-all-sets = 所有集合
picture-clock = 第 { $minute } 分钟，t = { $deadline }
picture-clock-no-route = 第 { $minute } 分钟，t = { $deadline }，没有路线
picture-clock-too-late = 第 { $minute } 分钟，t = { $deadline }，来不及
picture-mistaken = 错误的搜索
picture-no-font = 没有能显示所选语言（{ $language }）的字体，所以窗口和图片使用英文。请安装 fonts-noto-cjk（Fedora 上是 google-noto-sans-cjk-fonts），然后重新启动 keymaze。
picture-no-font-on-windows = 没有能显示所选语言（{ $language }）的字体，所以窗口和图片使用英文。请在 Windows 的“设置”里添加该语言，然后重新启动 keymaze。
picture-right = 正确的搜索
picture-unknown-extension = { $path }: 图片的文件名必须以 .png、.svg 或 .gif 结尾
