contest-all-caught = keymaze 已知的错误，这些数据都能查出来。
contest-all-levels = 全部关卡
contest-by-luck = 程序只是碰巧答对，换成 OJ 的编译器可能就错了
contest-cannot-run = 无法运行 { $path }：{ $cause }
contest-dll-missing = 缺少它需要的 DLL。
contest-dll-processor = 它本身或它需要的某个 DLL 是为另一种处理器编译的。
contest-dll-version = 它需要的某个 DLL 版本不对。请加上 -static 重新链接。
contest-does-not-build =
    { $path } 编译失败：
    { $messages }
contest-does-not-start =
    程序无法启动：
    { $message }
contest-exit-status = 退出码 { $code }
contest-expected-and-printed =
    正确输出：{ $expected }
    实际输出：{ $printed }
contest-export-cancelled = 已取消；没有写出任何文件
contest-export-exists = { $path } 已存在；没有写出任何文件
contest-export-folder-name = 用于 Kattis 时，题目文件夹的名字只能包含 a 到 z 和 0 到 9
contest-export-illegal =
    没有写出任何文件，因为有 { $levels } 个关卡不符合 OJ 的限制：
      { $list }
contest-export-many-files = { $tests } 组测试共有 { $files } 个文件，而 Hydro 默认连配置文件在内只允许 { $most_usual_files } 个；要用于 Hydro，请在每个文件里放多个关卡
contest-export-package-in-dialect = 题目包里带有 HDU 1429 的题面，所以不能使用其他 OJ 的格式
contest-heading-crashed = 运行错误
contest-heading-passed = 通过
contest-heading-too-slow = 运行超时
contest-heading-wrong = 答案错误
contest-layout-carriage-return = 有一行以 CR LF 结尾，而不是只用 LF
contest-layout-empty-line = 有空行
contest-layout-leading-space = 有一行以空格开头
contest-layout-no-final-line-end = 最后一行没有换行
contest-layout-not-one-per-line = 答案不是每行一个，或词与词之间不是恰好一个空格
contest-layout-trailing-space = 有一行以空格结尾
contest-most-memory = 单次运行的最大内存：{ $memory }
contest-no-program = 没有指定程序
contest-no-standard-helps =
    { $path } 编译失败：
    { $messages }
    已尝试该语言的其他标准版本，仍无法编译。要自己指定编译选项，请用 --flags（在编辑器里是“编译选项”）。
contest-no-tests = 关卡包里没有 OJ 能接受的关卡
contest-no-tool = { $path } 需要 { $tools }，但 keymaze 找不到；请确认它已安装并在 PATH 中
contest-not-caught = 如果程序有以下错误，这些数据查不出来：
contest-note-int64 = `__int64` 和 `%I64d` 只能在 Windows 上用，已按 `long long` 和 `%lld` 处理
contest-note-no-sanitisers = 这个编译器没有 Sanitizer，所以没有检查未定义行为
contest-note-prints-states = 程序在输出状态，所以给了它更多时间；提交前请删掉那一行
contest-note-standard = 程序在编译器的默认标准下无法编译，所以按 { $name }（{ $flag }）编译
contest-other-dialect = 这个程序似乎是为 { $judge } 写的：用该 OJ 的格式时，它能答对简单的关卡。请紧接在 `keymaze` 之后加上 `--dialect { $dialect }`，或在编辑器里选择 { $judge }。
contest-own-bytes = 把你的关卡写成 OJ 的标准格式时程序能答对，但直接读原文件会出错，因为它的空格或换行不同
contest-own-crlf = 把你的关卡写成 OJ 的标准格式时程序能答对，但直接读原文件会出错，因为它用的是 Windows（CRLF）换行
contest-passed = 通过：共 { $levels } 个关卡，keymaze 已知的每种常见错误都有对应的测试。
contest-past-judge-limit = 程序用了 { $used } 内存，而 { $judge } 的限制是 { $allowed }
contest-presentation = OJ 可能判为格式错误（PE），因为输出里{ $fault }
contest-remark-crashed = 运行时崩溃（{ $status }）
contest-remark-crashed-with-message =
    运行时崩溃（{ $status }）：
    { $message }
contest-remark-endless = 输出过多，已被终止
contest-remark-memory = 所需内存超过 { $limit }，已被终止，按运行错误计
contest-result-and-time = { $result } { $seconds } 秒
contest-result-crashed = 运行错误
contest-result-passed = 通过
contest-result-too-slow = 运行超时
contest-result-wrong = 答案错误
contest-row-memory = 最大内存
contest-run-crashed = 程序崩溃了（{ $status }）。
contest-run-endless-output = 程序输出过多，已被终止。
contest-run-finished = 答案错误。
contest-run-out-of-memory = 程序所需内存超过 { $limit }，已被终止。
contest-run-right = 答案正确。
contest-run-timed-out = 程序运行超时，已被终止。
contest-sanitisers-found = Sanitizer 发现：{ $finding }
contest-stack-overflow = 函数里的大数组或过深的递归都可能导致栈溢出。
contest-temporary-folder = 无法写入临时文件夹 { $path }：{ $cause }
contest-tests = { $tests } 组测试
contest-uncaught-columns = 存不下 { $columns } 列
contest-uncaught-keeps-marks = 在多组数据之间不清空访问标记
contest-uncaught-keeps-queue = 在多组数据之间不清空队列
contest-uncaught-key-sets = 存不下全部 { $sets } 种钥匙集合
contest-uncaught-last-key = 不认识钥匙 { $key }
contest-uncaught-no-marks = 从不把状态标记为已访问
contest-uncaught-no-way-out = 无解时输出不对
contest-uncaught-rows = 存不下 { $rows } 行
contest-uncaught-several-levels = 只回答第一组数据，或把上一组的内容带到了下一组
contest-uncaught-short-queue = 队列同时只能容纳 { $short_queue } 个状态
contest-uncaught-sizes-swapped = 把行和列弄反了
contest-uncaught-small-answers = 给不出大于 { $one_byte } 的答案
contest-unknown-language = { $path } 不是可执行文件，而 keymaze 只会编译 { $extensions } 文件。其他语言请自行编译，再给出运行它的命令，例如 `keymaze stress -- java -jar mine.jar`
