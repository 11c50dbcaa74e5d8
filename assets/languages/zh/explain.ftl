explain-blocks-another-way = 门 { $door }（{ $at }）挡住了另一条路。
explain-blocks-further-on = 再往前，门 { $door }（{ $at }）也挡住了去路。
explain-blocks-the-way = 门 { $door }（{ $at }）挡住了去路。
explain-circle-of-many = 这些钥匙循环依赖，哪一把都没法先拿到。
explain-circle-of-one = 这就绕成了一个圈：钥匙被锁在它自己的门后面。
explain-circle-of-two = 两把钥匙互相依赖，哪一把都没法先拿到。
explain-decoy = 钥匙 { $key } 是诱饵：门 { $door } 看似捷径，但去拿钥匙得不偿失。
explain-decoy-with-route = 钥匙 { $key } 是诱饵：门 { $door } 看似捷径，但经过它的最短路线要 { $minutes } 分钟，多了 { $more } 分钟。
explain-door-avoidable = 门 { $door }（{ $at }）可以绕过去。
explain-door-leads-nowhere = 门 { $door }（{ $at }）哪里也不通。
explain-doors-avoidable = 有 { $doors } 扇门可以绕过去：{ $places }。
explain-doors-or = { $first } 或{ $second }
explain-doors-shut = 门 { $doors } 打不开
explain-doors-without-keys = 门 { $doors } 没有对应的钥匙。
explain-effect-escapes = { $from } → { $minutes } 分钟：能逃脱
explain-effect-longer = { $from } → { $minutes } 分钟：变长
explain-effect-no-escape = { $from } → 无法逃脱
explain-effect-no-route = 没有路线
explain-effect-same = 用时不变
explain-effect-shorter = { $from } → { $minutes } 分钟：变短
explain-effect-still-no-route = 仍然没有路线
explain-effect-too-slow = { $from } → { $minutes } 分钟：来不及
explain-equal-to-t = 最短路线需要 { $minutes } 分钟，正好等于 t。相等也算晚：用时必须严格小于 t。
explain-escapes = { $minutes } 分钟逃脱
explain-every-copy-walled-in = 每一把钥匙 { $key } 都被墙围住了
explain-every-key-needed = 每把钥匙都是必需的。
explain-every-letter-needed = 每个字母的钥匙都需要一把。
explain-floor-unreachable = 有 { $cells } 格空地无法到达。
explain-huge-deadline = 没有实际的时间限制
explain-key-absent = 地图上没有钥匙 { $key }
explain-key-behind = 要拿到钥匙 { $key }，得先通过{ $doors }
explain-key-past-exit = 去拿钥匙 { $key } 必须穿过出口
explain-key-skippable = 钥匙 { $key } 可以不拿：不用它也来得及，用时 { $minutes } 分钟。
explain-key-walled-in = 钥匙 { $key }（{ $at }）被墙围住了
explain-keys-not-needed =
    { $count ->
        [1] 钥匙 { $keys } 不是必需的：没有它也一样快。
       *[other] 钥匙 { $keys } 都不是必需的：少了其中任何一把也一样快。
    }
explain-keys-without-doors = 钥匙 { $keys } 没有对应的门。
explain-least-deadline = t 至少要是 { $deadline } 才来得及。
explain-leg = { $from } → { $to }：{ $minutes } 分钟。
explain-locked-out = 被门锁住
explain-many-doors-shut = 有好几扇门打不开
explain-missing = 请放置一个{ $tile }（{ $symbol }）。
explain-missing-both = 没有起点和出口
explain-missing-one = 没有{ $tile }
explain-more-than-t = 最短路线需要 { $minutes } 分钟，而 t = { $deadline } 最多只允许 { $most } 分钟：超出 { $excess } 分钟。
explain-needs = 需要 { $minutes } 分钟，但必须在第 { $deadline } 分钟之前出去
explain-no-door-helps = 就算门全开着也出不去
explain-none-to-spare = 没有余量；须早于第 { $deadline } 分钟
explain-obstacles-and = { $first }，而且{ $second }
explain-obstacles-comma = { $first }，{ $second }
explain-order = 有一条最短路线按 { $order } 的顺序拿钥匙。
explain-order-of-none = 有一条最短路线不拿任何钥匙。
explain-order-of-one = 有一条最短路线只拿钥匙 { $key }。
explain-other-doors = 别的门
explain-place = { $at }
explain-repair-build-wall = 在{ $at }加一堵墙
explain-repair-build-walls = 加 { $walls } 堵墙（{ $places }）
explain-repair-deadline = 把 t 设为 { $deadline }
explain-repair-many = 改动 { $cells } 个格子
explain-repair-move = 移动{ $thing }：从{ $from }到{ $to }
explain-repair-nothing = 不做改动
explain-repair-outcome = { $minutes } 分钟逃脱。
explain-repair-outcome-with-tradeoffs = { $minutes } 分钟逃脱。{ $tradeoffs }。
explain-repair-put = 在{ $at }放上{ $thing }
explain-repair-remove = 去掉{ $at }的{ $thing }
explain-repair-remove-wall = 拆掉{ $at }的墙
explain-repair-remove-walls = 拆掉 { $walls } 堵墙（{ $places }）
explain-repair-replace = 替换{ $at }：{ $old } → { $thing }
explain-repair-replace-wall = 把{ $at }的墙换成{ $thing }
explain-repairs-ran-out = 搜索修复方案时用完了计算预算，所以可能还有改动更小的方案。
explain-things-unreachable = { $things }无法到达。
explain-tightest-deadline = 最紧的 t 是 { $deadline }。
explain-to-spare = 余量 { $spare } 分钟；须早于第 { $deadline } 分钟
explain-too-many = 超出 { $excess } 分钟；须早于第 { $deadline } 分钟
explain-too-slow = 来不及：需要 { $minutes } 分钟
explain-tradeoff-deadline = 会增大 t
explain-tradeoff-door = 会让路线跳过一扇门
explain-tradeoff-extra-key = 会增加一把钥匙
explain-tradeoff-key-place = 会移动一把钥匙
explain-tradeoff-nothing = t、钥匙、门和顺序都不变
explain-tradeoff-order = 会改变取钥匙顺序
explain-tradeoff-thing = 会去掉一把钥匙或一扇门
explain-unfinished = 关卡还没画完
explain-walled-off = 被墙隔断
explain-walls-and-doors = 起点和出口之间至少隔着 { $walls } 堵墙：{ $places }。即使拆掉，囚犯仍会被门锁在里面。
explain-walls-in-the-way =
    { $walls ->
        [1] 起点和出口之间只隔着 { $walls } 堵墙：{ $places }。
       *[other] 起点和出口之间至少隔着 { $walls } 堵墙：{ $places }。
    }
