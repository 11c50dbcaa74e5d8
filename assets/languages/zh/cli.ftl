cli-add-to-stream = --add-to 需要一个文件名，不能是 `-`
cli-added = 已向 { $path } 添加 { $levels } 个关卡。
cli-already-added = { $path } 里已经有这个输入了。
cli-area-outside = { $level }：地图太小，容不下 { $flag } 指定的区域（{ $area }）
cli-backup-exists = { $name }: 警告：这个文件有一次保存被中断，可能已损坏。它之前的内容在 { $backup }。要恢复，就用备份覆盖它；如果文件没有问题，就删掉备份。
cli-bad-input =
    { $path }:{ $line }:{ $column }: 错误：{ $message }
    { $excerpt }
cli-best-routes = 共有 { $routes } 条最短路线。
cli-built-without-editor = 这个版本编译时没有包含编辑器
cli-cannot-add =
    { $loss }。
    没有添加任何内容。请给 --add-to 另指定一个文件。
cli-cannot-complete = { $label }：无法补全：{ $why }。
cli-cannot-tune = { $label }：无法{ $aim }：{ $why }。
cli-closed-pipe = 管道已关闭
cli-completing = 正在补全
cli-deadline-dropped = keymaze: 警告：这种格式没有时限 t，所以原本来不及的{ $label }现在可以用 { $minutes } 分钟逃脱
cli-drawing = 正在绘制
cli-edits = { $label }：{ $edits } 处改动。
cli-exporting = 正在导出
cli-file-before-command = 文件和 --level 必须写在命令之后，例如 `keymaze solve input.txt`
cli-flag-goes-to-program = keymaze: 提示：{ $flag } 会传给你的程序；如果它是给 keymaze 的，请放在 `--` 之前
cli-found-fewer = { $label }：警告：要求 { $wanted } 个结果，只找到 { $results } 个
cli-generating = 正在生成
cli-goals-dropped = keymaze: 警告：OJ 文本存不了目标，因此丢掉了 { $goals } 个目标；.ron 文件可以保留目标
cli-interrupts = 无法设置 Ctrl+C 的处理程序：{ $cause }
cli-judging = 正在评测
cli-level-warning = { $label }：警告：{ $warning }
cli-located-warning = { $path }:{ $line }:{ $column }: 警告：{ $message }
cli-looking-for-easier = 正在寻找条件更宽的谜题
cli-lost-comments = 注释
cli-lost-cover = 关卡包的标题和作者
cli-lost-hints = 提示
cli-lost-names = 关卡名称
cli-measured-as-if = 以下按 t = { $deadline } 计算。
cli-mirrored-walls = { $label }：警告：为保持对称，与区域外的墙对称的那些墙没有重画
cli-misses-goal = { $level }：未达成目标。{ $misses }
cli-missing-both = { $level }：警告：没有起点和出口，所以无法逃脱
cli-missing-one = { $level }：警告：没有{ $tile }，所以无法逃脱
cli-most-routes = 至少有 { $routes } 条最短路线。
cli-nearest = keymaze 找到的最接近的谜题需要放宽条件：{ $concessions }。
cli-nearest-with-more-walls = keymaze 找到的最接近的谜题需要放宽条件：{ $concessions }。请画一些墙，或使用 --redraw。
cli-no-editor =
    { $why }。
    可以用 `keymaze solve FILE` 在终端里求解。
cli-no-such-level = 没有第 { $number } 关：{ $path } 里只有 { $levels } 个关卡
cli-no-tests = { $path } 里没有可用的测试
cli-not-a-cell = 应为行和列，从 1 数起，例如 3,5
cli-not-a-move = 第 { $number } 步是 `{ $shown }`；每一步只能是 U、D、L 或 R
cli-not-a-tile = 应为 `floor`、`wall`、钥匙 a-j 或门 A-J；起点和出口请用 --move
cli-not-an-area = 应依次为起始行、起始列、结束行、结束列，从 1 数起，例如 1,1,3,15
cli-not-megabytes = 应为以 MB 计的正整数，例如 32
cli-not-minutes = 应为正整数
cli-not-minutes-or-longest = 应为正整数或 `longest`
cli-not-seconds = 应为大于 0 的秒数
cli-not-slack = 应为 0 到 1000000000 的整数或 `fair`
cli-note = keymaze: 提示：{ $note }
cli-note-per-file = keymaze: 提示：{ $note }（用 --per-file）
cli-nothing-to-move = { $level }：{ $at }没有可以移动的钥匙、门、起点或出口
cli-one-level-only = keymaze: 提示：{ $judge } 的文本只能放一个关卡；要得到一整套易错数据，请加上 `--output FILE.ron`
cli-output = 无法写出结果：{ $cause }
cli-passes = { $path } 通过了。如果你知道它是错的，这条命令可以添加一个能卡掉它的关卡：{ $command }
cli-program-note = { $path }: 提示：{ $note }
cli-program-warning = { $path }: 警告：{ $warning }
cli-progress = { $activity }：{ $percent }%，已用 { $seconds } 秒。按 Ctrl+C 停止。
cli-progress-time = { $activity }：{ $seconds } 秒。按 Ctrl+C 停止。
cli-repair = 修复方案：{ $repair }。{ $outcome }
cli-route = 路线 { $rival }（{ $roles }）。
cli-search-size = 普通的 BFS 会访问 { $states } 个状态，涉及 { $key_sets } 种钥匙集合，一分钟内最多访问 { $widest } 个状态。
cli-skipped-level = { $level }：警告：已跳过，因为 OJ 不接受这个关卡：{ $objections }
cli-solving = 正在求解
cli-style-ignored = { $label }：警告：没有 --redraw 或 --route 时，--style 不起作用
cli-testing = 正在测试
cli-texts-dropped = keymaze: 警告：OJ 文本存不了这些内容，已略去：{ $lost }；.ron 文件可以保留它们
cli-tracing = 正在追踪
cli-tuning = 正在微调
cli-unwritable = 无法写入 { $path }：{ $why }
cli-verdict = { $level }：{ $headline }。
cli-warning = keymaze: 警告：{ $warning }
cli-what-if = { $level }：{ $now }。如果改动某个格子会改变这一结果，该格就显示新的分钟数，- 表示没有路线。
cli-would-lose =
    { $loss }。
    没有写入任何内容。请换个文件名，或加上 --force 表示接受这一损失。
cli-wrong-answer-file = { $path }: 警告：这个文件里的答案有误，keymaze 改用自己算出的答案
cli-wrote-tests = 已把 { $input_files } 个输入文件和对应的答案写入 { $path }。
