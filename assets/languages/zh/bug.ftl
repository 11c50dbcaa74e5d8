bug-add-line-and-test = { $where_to_print }然后再测一次。
bug-add-to-the-pack = 加入关卡包
bug-added-in-other-letters = 已添加。关卡包会用 { $title } 的字母显示它。
bug-any-judge = 自动判断
bug-back-to-the-pack = 返回编辑
bug-building = 正在编译…
bug-choose-a-file = 选择文件…
bug-choose-judge = 请在“程序”页的“选项”里选择那个 OJ。
bug-copied = 已复制。
bug-copy = 复制
bug-expected = 正确输出
bug-failing-level = 第 { $number } 关（答错）
bug-input = 输入
bug-introduction =
    keymaze 会用专门针对常见错误的数据给你的解答对拍，然后给出最小的反例和出错的原因。

    它会自己判断程序是写给 HDU 1429、Baekjoon 1194 还是 HDU 1885 Key Task 的。

    程序会在这台电脑上运行，所以请只测试你信任的代码。
bug-is-c-or-cpp = 这是 C 或 C++ 代码。
bug-is-code = 这是 { $language } 代码。
bug-is-command = 这一行会当作命令运行，不经过 shell。
bug-is-empty = 也可以输入文件的路径。
bug-is-file = 测试过一次之后，每次保存这个文件都会重新测试。
bug-is-unknown = 这看起来不像是用所支持的语言写的完整程序。
bug-is-unknown-line = 没有这个文件，它看起来也不像代码。
bug-it-crashed = 运行错误
bug-it-does-not-compile = 编译错误
bug-its-message = 它的报错信息
bug-its-standard-error = 它的标准错误输出
bug-message = 信息
bug-no-mistake-found = 没有发现错误
bug-no-program = 请粘贴代码，或选择代码文件
bug-not-a-whole-program = 这不是一个完整的程序。请到“程序”页里粘贴。
bug-not-tested-yet = 还没有测试
bug-nothing-to-test = 框里没有可以测试的程序或文件。
bug-offer-to-trace = 查看程序从哪一步开始出错
bug-options = 选项
bug-outdated = 这是你上次修改之前的结果
bug-pack-first = 先用当前关卡包里的关卡测试
bug-page-level = 反例
bug-page-program = 程序
bug-page-search = 搜索
bug-passed = 它答对了全部 { $levels } 个关卡，最多用了 { $memory } 内存。
bug-placeholder =
    把代码粘贴到这里，或把代码文件拖进这个窗口。

    支持 C、C++、Java、JavaScript、Python 和 Rust。
bug-program-and-judge = { $program } · 按 { $judge } 的规则评测
bug-right-code = 正确的代码类似这样
bug-right-with-warnings = 答案正确，但要当心
bug-run-command = 当作命令运行
bug-sanitisers = Sanitizer
bug-stop-testing = 停止测试
bug-test-again = 重新测试
bug-test-my-program = 测试我的程序
bug-testing = 正在测试…
bug-the-first-wrong-step = 第一个出错的步骤
bug-the-line-to-add = 要添加的代码
bug-title = 帮我找 Bug
bug-too-much-memory = 内存超限
bug-too-much-output = 输出超限
bug-too-slow = 运行超时
bug-untestable = 无法测试
bug-warning = 警告：{ $warning }。
bug-what-is-wrong = 错在哪里
bug-wrong-answer = 答案错误
bug-your-code = 你的代码
bug-your-command = 你的命令
bug-your-program = 你的程序
bug-your-search = 你的搜索
bug-yours = 你的输出
